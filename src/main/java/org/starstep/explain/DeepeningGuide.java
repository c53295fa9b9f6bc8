package org.starstep.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Settings;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Counters;
import org.starstep.search.Outcome;
import org.starstep.search.Stage;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/** The guide to IDA*: the bound, the path on the stack, what is cut off, and how often a node comes round again. */
final class DeepeningGuide extends Guide {
    private static final int BEGIN = 0;
    private static final int PASS = 1;
    private static final int NEXT = 3;
    private static final int BACK_UP = 4;
    private static final int CUT = 5;
    private static final int PUSH = 6;
    private static final int GOAL_TEST = 7;
    private static final int EXPAND = 8;
    private static final int RAISE = 9;

    /** A step tells no more than this of its cut-offs and pops, which are the last. */
    private static final int MOST_TOLD = 60;

    @Override
    public List<String> code(Settings settings) {
        return List.of(
                "bound ← h(start)",
                "repeat: stack ← [start]; next ← ∞",
                "  while stack is not empty",
                "    m ← top’s next neighbour off stack",
                "    if there is none: pop",
                "    else if f(m) > bound: lower next",
                "    else: push m",
                "      if m = goal: return stack",
                "      list the neighbours of m",
                "  bound ← next; if ∞: return no path");
    }

    @Override
    public String openName() {
        return "Stack";
    }

    @Override
    public boolean holdsOnlyItsPath() {
        return true;
    }

    @Override
    public Prose order(Settings settings) {
        return Prose.of("the path so far, top first");
    }

    private static int top(Playhead at) {
        return at.frame().node(Channel.TOP);
    }

    @Override
    public Listing open(Playhead at) {
        int[] stack = at.frame().pathTo(top(at), Integer.MAX_VALUE);
        return new Listing(
                stack.length, row -> Listing.Entry.of(at.frame(), Channel.MAIN, stack[stack.length - 1 - row]), "top");
    }

    private static long visits(Frame frame, int node) {
        return frame.value(Channel.VISITS, node) % Cost.INFINITE;
    }

    @Override
    public String note(Playhead at, int node) {
        long visits = visits(at.frame(), node);
        return visits == 0 ? "" : "×" + Words.brief(visits);
    }

    @Override
    Prose describe(Playhead at, int node) {
        return Prose.of("{} · expanded {}", super.describe(at, node), Words.counted(visits(at.frame(), node), "time"));
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        return List.of(Mark.Kind.STACK, Mark.Kind.CUT_OFF);
    }

    @Override
    void mark(Playhead at, Box inView, List<Mark> marks) {
        Frame frame = at.frame();
        if (at.showsOutcome() && at.recording().result().found()) {
            return;
        }
        marks.add(new Mark(Mark.Kind.STACK, frame.pathTo(top(at), Mark.LONGEST_LINE)));
        Map<Integer, Long> least = new LinkedHashMap<>();
        frame.history(Channel.CUT_OFF, 0, MOST_TOLD).stream()
                .filter(write -> write.change() == Change.SET
                        && write.index() >= frame.trace().timeAfter(at.step() - 1))
                .filter(write -> frame.status(write.node()) == Status.UNSEEN)
                .forEach(write -> least.merge(write.node(), write.g(), Math::min));
        least.forEach((node, f) -> marks.add(Mark.tag(Mark.Kind.CUT_OFF, node, "f " + Cost.format(f))));
    }

    @Override
    public Prose figures(Playhead at) {
        Frame frame = at.frame();
        return Prose.of(
                "bound {} · next {} · memory {}, A* {}",
                Prose.strong(Words.cost(frame.value(Channel.BOUND))),
                Prose.strong(Words.cost(frame.value(Channel.NEXT_BOUND))),
                Prose.strong(Words.number(frame.value(Channel.DEEPEST))),
                Words.number(stored(at.recording())));
    }

    /** The nodes that A* keeps in its open and closed sets. */
    private static long stored(Recording recording) {
        Counters plain = recording.baseline().orElseThrow();
        return plain.inserted() - plain.reopened();
    }

    @Override
    Prose onExplosion(Recording recording) {
        return Prose.of(
                "IDA* remembers only its path, so it expands a {} again for every way to it, in every pass. A* is done after {}.",
                recording.scenario().noun(),
                Words.counted(recording.baseline().orElseThrow().expanded(), "expansion"));
    }

    @Override
    List<Beat> tell(Script script) {
        Recording recording = script.recording;
        int start = recording.query().start();
        long bound = script.after().value(Channel.BOUND);
        if (script.beginsRound()) {
            return script.whole(
                    Prose.of(
                            "The first bound is the estimate of {} for the start {}. IDA* goes depth-first, and turns back wherever _f_ would pass the bound.",
                            Cost.format(bound),
                            script.name(start)),
                    Prose.of("_bound_ = _h_(start) = {}", Cost.format(bound)),
                    BEGIN,
                    PASS);
        }
        long oldBound = script.before().value(Channel.BOUND);
        Prose retreat = retreat(script, oldBound);
        if (script.stage == Stage.RAISE_BOUND) {
            return script.whole(
                    retreat.then(Prose.of(
                            "The pass is over without the goal. The bound rises to {}, the least _f_ that was cut off, and all begins again.",
                            Prose.strong(Cost.format(bound)))),
                    Prose.of("_bound_: {} → {}", Cost.format(oldBound), Cost.format(bound)),
                    PASS,
                    RAISE);
        }
        if (script.endsRound() && script.outcome() != Outcome.FOUND) {
            return script.outcome() == Outcome.NO_PATH
                    ? script.whole(
                            Prose.of(
                                    "There is {}. This pass has cut nothing off, so it has tried every way from the start.",
                                    Prose.strong("no path")),
                            Prose.of("_next_ = ∞"),
                            RAISE)
                    : script.whole(
                            Prose.of("{}.", Endings.limit(recording)).then(onExplosion(recording)),
                            Prose.of("_bound_ = {}", Cost.format(bound)));
        }
        return enter(script, retreat, bound);
    }

    /** Says the lines up to the push, and returns them in brief for a step that is told whole. */
    private static Prose retreat(Script script, long bound) {
        List<Write> writes = script.writes().stream()
                .filter(write -> write.channel() == Channel.CUT_OFF || write.change() == Change.FORGOTTEN)
                .toList();
        if (script.byLine) {
            writes.subList(Math.max(0, writes.size() - MOST_TOLD), writes.size())
                    .forEach(write -> tellRetreat(script, write, bound));
            return Prose.EMPTY;
        }
        List<Integer> cut = writes.stream()
                .filter(write -> write.channel() == Channel.CUT_OFF)
                .map(Write::node)
                .distinct()
                .toList();
        int popped = (int) writes.stream()
                .filter(write -> write.change() == Change.FORGOTTEN)
                .count();
        List<Prose> parts = new ArrayList<>();
        if (!cut.isEmpty()) {
            parts.add(Prose.of("cut off {} for passing the bound", script.names(cut)));
        }
        if (popped > 0 && script.stage != Stage.RAISE_BOUND) {
            parts.add(Prose.of("back up {}", script.cells(popped)));
        }
        return parts.isEmpty()
                ? Prose.EMPTY
                : Prose.of("{}.", Prose.list(parts)).capitalised();
    }

    private static void tellRetreat(Script script, Write write, long bound) {
        Prose name = script.name(write.node());
        script.made(write);
        if (write.change() == Change.FORGOTTEN) {
            script.say(
                    BACK_UP,
                    Prose.of("{} has no neighbour left to try, so it is popped and forgotten.", name),
                    Prose.EMPTY);
            return;
        }
        long next = Math.min(write.g(), script.justBefore(write).value(Channel.NEXT_BOUND));
        long h = script.recording.h(write.node());
        script.say(
                CUT,
                Prose.of(
                        "{} is cut off, because its _f_ passes the bound. The next bound will be at most {}.",
                        name,
                        Cost.format(next)),
                Prose.of("_f_ = _g_ + _h_ = {} > {}", Words.sum(write.g() - h, h), Cost.format(bound)),
                Probe.at(write.node(), null));
    }

    private static List<Beat> enter(Script script, Prose retreat, long bound) {
        Recording recording = script.recording;
        int node = recording.trace().current(script.step);
        Prose name = script.name(node);
        Frame after = script.after();
        long visits = visits(after, node);
        Prose equation = Prose.of(
                "_f_{} = _g_ + _h_ = {} ≤ {}",
                script.subject(node),
                Words.sum(after.g(node), recording.h(node)),
                Cost.format(bound));
        script.take(node);
        script.writes(Channel.TOP).stream()
                .filter(write -> write.node() == node)
                .reduce((first, last) -> last)
                .ifPresent(push -> {
                    script.made(push);
                    script.say(PUSH, Prose.of("The _f_ of {} is within the bound, so it is pushed.", name), equation);
                });
        if (script.endsRound()) {
            Result result = recording.result();
            script.take(Graph.NO_NODE);
            return script.whole(
                    Prose.of("{} is the goal, within the bound. The stack is {}.", name, Endings.path(result))
                            .then(Endings.quality(result)),
                    Prose.of(
                            "{} and at most {} in memory; A* takes {} and holds {}",
                            Words.counted(result.counters().expanded(), "expansion"),
                            Words.counted(result.counters().maxOpen(), script.noun()),
                            Words.number(recording.baseline().orElseThrow().expanded()),
                            Words.number(stored(recording))),
                    PUSH,
                    GOAL_TEST);
        }
        script.say(GOAL_TEST, Prose.of("{} is not the goal.", name), equation);
        Prose again = visits == 1
                ? Prose.of("Expand {}, for the first time.", name)
                : Prose.of("Expand {} again: that makes {} times.", name, Prose.strong(Words.number(visits)));
        if (script.byLine) {
            return script.whole(again, equation, EXPAND);
        }
        boolean root = node == recording.query().start();
        return script.whole(
                retreat.then(again).then(Prose.of(root ? "" : "Its _f_ is within the bound.")),
                equation,
                root
                        ? new int[] {GOAL_TEST, EXPAND}
                        : IntStream.rangeClosed(NEXT, EXPAND).toArray());
    }
}
