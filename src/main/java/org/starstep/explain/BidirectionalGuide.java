package org.starstep.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Settings;
import org.starstep.search.Bidirectional;
import org.starstep.search.Channel;
import org.starstep.search.Outcome;
import org.starstep.search.Query;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Status;
import org.starstep.trace.Trace;
import org.starstep.trace.Write;

/** The guide to bidirectional A*: two frontiers, their best meeting, and why that is not yet the answer. */
final class BidirectionalGuide extends BestFirstGuide {
    private static final int PICK = 2;
    private static final int MEET = 8;
    private static final int[] LINES = {0, 1, 3, 1, 3, 4, 5, 6, 6, 9};

    /** The least f of each side, and the best meeting. */
    private record Standing(OpenOrder forward, OpenOrder backward, long best, boolean wentForwards) {
        static Standing of(Recording recording, Frame frame) {
            Trace trace = recording.trace();
            Optional<Write> last = trace.closing(frame.step())
                    .filter(write -> write.index() < frame.time())
                    .or(() -> trace.closing(frame.step() - 1));
            return new Standing(
                    recording.openOrder(frame, Channel.MAIN),
                    recording.openOrder(frame, Channel.BACKWARD),
                    frame.value(Channel.MEETING),
                    last.filter(write -> write.channel() == Channel.MAIN).isPresent());
        }

        Channel side() {
            return Bidirectional.goesForwards(forward.size(), backward.size(), wentForwards)
                    ? Channel.MAIN
                    : Channel.BACKWARD;
        }

        private static long least(OpenOrder order) {
            return order.size() == 0 ? Cost.INFINITE : order.f(0);
        }

        long bound() {
            return Math.max(least(forward), least(backward));
        }

        Prose test() {
            return Prose.of(
                    "_best_ = {} {} max(least _f_→, least _f_←) = max({}, {})",
                    Words.cost(best),
                    best > bound() ? ">" : "≤",
                    Words.cost(least(forward)),
                    Words.cost(least(backward)));
        }
    }

    @Override
    public List<String> code(Settings settings) {
        return List.of(
                "open start →, goal ←; best ← ∞",
                "while best > least f of both sides",
                "  pick the side with fewer open",
                "  n ← its node with least f; close n",
                "  for each neighbour m of n",
                "    if g[n] + c < g[m] on this side",
                "      set g[m], parent[m]; open m",
                "      if the other side has reached m",
                "        best ← min(best, both g of m)",
                "return the path of best, if any");
    }

    @Override
    int line(CodeLine part) {
        return LINES[part.ordinal()];
    }

    @Override
    public String openName() {
        return "Open sets";
    }

    @Override
    public String closedName() {
        return "Expanded";
    }

    @Override
    public Prose order(Settings settings) {
        return Prose.of("→ and ←, least _f_ first");
    }

    /** The two sets take turns, beginning with the one that goes next. */
    @Override
    public Listing open(Playhead at) {
        Standing standing = Standing.of(at.recording(), at.frame());
        boolean forwards = standing.side() == Channel.MAIN;
        int paired = 2 * Math.min(standing.forward.size(), standing.backward.size());
        return Listing.open(at, standing.forward.size() + standing.backward.size(), row -> {
            boolean forward = forwards == (row < paired && row % 2 == 0);
            int node = (forward ? standing.forward : standing.backward).node(row < paired ? row / 2 : row - paired / 2);
            return Listing.Entry.of(at.frame(), forward ? Channel.MAIN : Channel.BACKWARD, node);
        });
    }

    @Override
    public Listing closed(Playhead at) {
        return Listing.expansions(at);
    }

    @Override
    String rowName(Playhead at, Listing.Entry entry) {
        return (entry.channel() == Channel.MAIN ? "→ " : "← ") + super.rowName(at, entry);
    }

    /** The side that is about the node now, or that was last. */
    @Override
    public Channel channel(Playhead at, int node) {
        Frame frame = at.frame();
        if (node == at.beat().current()) {
            return frame.trace().closing(at.step()).map(Write::channel).orElse(Channel.MAIN);
        }
        boolean backward = frame.status(Channel.BACKWARD, node) != Status.UNSEEN
                && frame.changedAt(Channel.BACKWARD, node) > frame.changedAt(node);
        return backward ? Channel.BACKWARD : Channel.MAIN;
    }

    @Override
    Prose describe(Playhead at, int node) {
        return Prose.of("→ {}\n← {}", valuesIn(Channel.MAIN, at, node), valuesIn(Channel.BACKWARD, at, node));
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        return List.of(Mark.Kind.BEST);
    }

    @Override
    void mark(Playhead at, Box inView, List<Mark> marks) {
        Frame frame = at.frame();
        int meeting = frame.node(Channel.MEETING);
        if (meeting != Graph.NO_NODE
                && !(at.showsOutcome() && at.recording().result().found())) {
            marks.add(new Mark(Mark.Kind.BEST, frame.pathTo(Channel.MAIN, meeting, Mark.LONGEST_LINE)));
            marks.add(new Mark(Mark.Kind.BEST, frame.pathTo(Channel.BACKWARD, meeting, Mark.LONGEST_LINE)));
            marks.add(Mark.tag(Mark.Kind.MEETING, meeting, "best " + Cost.format(frame.value(Channel.MEETING))));
        }
    }

    @Override
    public Prose figures(Playhead at) {
        Frame frame = at.frame();
        return Prose.of(
                "open {} → and {} ← · best meeting {}",
                Prose.strong(Words.number(frame.openNodes().length)),
                Prose.strong(Words.number(frame.openNodes(Channel.BACKWARD).length)),
                Prose.strong(Words.cost(frame.value(Channel.MEETING))));
    }

    @Override
    List<Beat> tell(Script script) {
        Query query = script.recording.query();
        if (script.beginsRound()) {
            String notice = script.recording.scenario().settings().backwardNotice();
            return script.whole(
                    Prose.of(
                            "Open the start {} for a search forwards, and the goal {} for one backwards. {}",
                            script.name(query.start()),
                            script.name(query.goal()),
                            notice.isEmpty() ? "Each estimates the cost to the other’s end." : notice),
                    Prose.of(
                            "_f_→(start) = {}, _f_←(goal) = {}",
                            Cost.format(script.recording.h(query.start())),
                            Cost.format(script.recording.h(Channel.BACKWARD, query.goal()))),
                    line(CodeLine.START));
        }
        Standing before = Standing.of(script.recording, script.before());
        if (script.endsRound()) {
            return script.whole(ending(script, before), before.test(), line(CodeLine.LOOP), line(CodeLine.FAIL));
        }
        StepFacts facts = new StepFacts(script, this, before.side());
        String way = facts.channel == Channel.MAIN ? "forwards" : "backwards";
        if (script.byLine) {
            script.say(line(CodeLine.LOOP), whyGoOn(before), before.test());
            script.say(
                    PICK,
                    Prose.of(
                            "Go {}: the search forwards has {} open, and the one backwards {}{}.",
                            way,
                            script.cells(before.forward.size()),
                            Words.spelled(before.backward.size()),
                            before.forward.size() == before.backward.size() ? " too, so they take turns" : ""),
                    Prose.EMPTY);
            script.take(facts.node);
            script.made(script.writes().get(0));
            script.say(
                    line(CodeLine.TAKE),
                    Prose.of("Take and close {}.", facts.name(facts.node)).then(reason(facts)),
                    facts.equation());
            facts.looks.forEach(look -> tellLook(facts, look));
            return script.lines();
        }
        script.take(facts.node);
        Standing after = Standing.of(script.recording, script.after());
        Prose sentence = Prose.of("Expand {} {}.", facts.name(facts.node), way);
        if (after.best == Cost.INFINITE) {
            return script.whole(sentence.then(reason(facts)).then(effects(facts)), facts.equation(), PICK, 3, 4, 5, 6);
        }
        int meeting = script.after().node(Channel.MEETING);
        Prose news = after.best == before.best
                ? effects(facts)
                : Prose.of(
                        before.best == Cost.INFINITE
                                ? "The frontiers meet at {}, on a path of cost {}."
                                : "They meet again at {}, on a cheaper path of cost {}.",
                        facts.name(meeting),
                        Cost.format(after.best));
        return script.whole(
                sentence.then(news).then(whyGoOn(after)),
                after.test(),
                IntStream.rangeClosed(PICK, after.best < before.best ? MEET : 6).toArray());
    }

    private static Prose whyGoOn(Standing standing) {
        if (standing.best == Cost.INFINITE) {
            return Prose.of("The frontiers have not met, so the search goes on.");
        }
        return standing.best <= standing.bound()
                ? Prose.of("Now no path can cost less than {}.", Cost.format(standing.best))
                : Prose.of(
                        "It cannot stop at {}: a path might still cost as little as {}.",
                        Cost.format(standing.best),
                        Cost.format(standing.bound()));
    }

    @Override
    void tellLook(StepFacts facts, Look look) {
        super.tellLook(facts, look);
        Script script = facts.script;
        long other =
                script.before().value(facts.channel == Channel.MAIN ? Channel.BACKWARD : Channel.MAIN, look.node());
        if (!look.verdict().relaxes() || other == Cost.INFINITE) {
            return;
        }
        Optional<Write> better = script.writes(Channel.MEETING).stream()
                .filter(write -> write.node() == look.node())
                .findFirst();
        better.ifPresent(script::made);
        script.say(
                MEET,
                Prose.of(
                        "The other side has reached {} too. The path through it is {}.",
                        facts.name(look.node()),
                        better.isPresent() ? "the best so far" : "no better than the best so far"),
                Prose.of("_g_ + other _g_ = {}", Words.sum(facts.g + look.cost(), other)),
                Probe.at(look.node(), look.verdict()));
    }

    private static Prose ending(Script script, Standing standing) {
        Result result = script.recording.result();
        String side = Standing.least(standing.forward) == standing.bound() ? "forwards" : "backwards";
        if (result.outcome() == Outcome.LIMIT) {
            return Prose.of("{}, before it can be sure of a path.", Endings.limit(script.recording));
        }
        if (!result.found()) {
            return Prose.of(
                    "There is {}. The search {} has nothing left to open, and has never met the other.",
                    Prose.strong("no path"),
                    side);
        }
        Prose why = standing.bound() == Cost.INFINITE
                ? Prose.of("The search {} has nothing left to open", side)
                : Prose.of("Any other path needs _f_ ≥ {} {}", Cost.format(standing.bound()), side);
        return Prose.of(
                        "{}, so the meeting at {} stands: {}.",
                        why,
                        script.name(script.before().node(Channel.MEETING)),
                        Endings.path(result))
                .then(Endings.quality(result));
    }
}
