package org.starstep.explain;

import java.util.List;
import java.util.Optional;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.Channel;
import org.starstep.search.Outcome;
import org.starstep.search.Stage;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/** The guide to LPA*: g, rhs and keys, and a repair beside a fresh search. */
class RepairGuide extends Guide {
    static final int BEGIN = 0;
    static final int LOOP = 1;
    static final int FOLLOW = 7;
    static final int CHANGE = 8;
    static final int UPDATE = 9;

    private static final int TAKE = 3;
    private static final int LOWER = 4;
    private static final int RAISE = 5;
    private static final int NEIGHBOURS = 6;

    /** No more updates of one step than this get a line. */
    private static final int MOST_TOLD = 40;

    @Override
    public List<String> code(Settings settings) {
        return code(
                "rhs[start] ← 0; open ← {start}",
                "goal",
                "return the path along the parents",
                "on an edit: update the nodes near it");
    }

    static List<String> code(String begin, String target, String follow, String change) {
        return List.of(
                begin,
                "while least key < key(" + target + ")",
                "    or rhs[" + target + "] > g[" + target + "]",
                "  n ← node in open with least key",
                "  if g[n] > rhs[n]: g[n] ← rhs[n]",
                "  else: g[n] ← ∞; update(n)",
                "  update each neighbour of n",
                follow,
                change,
                "update(m): rhs[m] ← least g + c",
                "  m is open while g[m] ≠ rhs[m]");
    }

    @Override
    public Prose order(Settings settings) {
        return Prose.of("least _key_ first");
    }

    @Override
    public List<String> columns() {
        return List.of("g", "rhs", "key");
    }

    @Override
    public boolean hasLongKeys() {
        return true;
    }

    @Override
    Reading reading(Playhead at, Listing.Entry entry) {
        long g = at.frame().value(Channel.SETTLED, entry.node());
        // Only where the two differ is there anything to see.
        return g == entry.g()
                ? new Reading(Reading.BLANK, Reading.BLANK, g)
                : new Reading(g, entry.g(), Math.min(g, entry.g()));
    }

    @Override
    public List<String> values(Playhead at, Listing.Entry entry) {
        Frame frame = at.frame();
        int node = entry.node();
        String key = frame.status(node) == Status.OPEN ? key(frame, node) : "–";
        return List.of(Words.cost(frame.value(Channel.SETTLED, node)), Words.cost(frame.g(node)), key);
    }

    private static String key(Frame frame, int node) {
        return "[" + Words.cost(frame.value(Channel.KEY, node)) + "; " + Words.cost(least(frame, node)) + "]";
    }

    private static long least(Frame frame, int node) {
        return Math.min(frame.g(node), frame.value(Channel.SETTLED, node));
    }

    @Override
    Prose describe(Playhead at, int node) {
        Frame frame = at.frame();
        Prose values = Prose.of(
                "_g_ = {}, _rhs_ = {}", Words.cost(frame.value(Channel.SETTLED, node)), Words.cost(frame.g(node)));
        return frame.status(node) == Status.OPEN ? Prose.of("{}, _key_ = {}", values, key(frame, node)) : values;
    }

    @Override
    public Prose figures(Playhead at) {
        Recording recording = at.recording();
        return Prose.of(
                "{} in all {} · a fresh A* {}",
                recording.isAfresh() ? "expanded" : "this repair",
                Prose.strong(Words.number(recording.result().counters().expanded())),
                Prose.strong(Words.number(recording.baseline().orElseThrow().expanded())));
    }

    @Override
    List<Beat> tell(Script script) {
        Recording recording = script.recording;
        if (script.beginsRound()) {
            return recording.isAfresh() ? begin(script) : repair(script, RoundWords.sentence(recording));
        }
        Optional<Write> closing = recording.trace().closing(script.step);
        if (closing.isPresent()) {
            return expand(script, closing.get());
        }
        if (script.stage == Stage.PLAN) {
            return plan(script);
        }
        return script.outcome() == Outcome.LIMIT
                ? script.whole(Prose.of("{}. A path may still exist.", Endings.limit(recording)), Prose.EMPTY)
                : script.whole(noPath(script), work(script), LOOP, LOOP + 1);
    }

    List<Beat> begin(Script script) {
        int start = script.recording.query().start();
        return script.whole(
                Prose.of(
                        "The start {} gets _rhs_ = 0. A {}’s _rhs_ is the best way to it from a neighbour’s _g_, and it is open while the two differ. The lesser of them makes its key.",
                        script.name(start),
                        script.noun()),
                keyEquation(script, script.after(), start),
                BEGIN);
    }

    /** The step that takes in a change, which some words describe. */
    final List<Beat> repair(Script script, Prose news) {
        List<Write> updates = updates(script, Graph.NO_NODE);
        int open = script.after().openNodes().length;
        if (script.byLine) {
            script.say(CHANGE, news, Prose.EMPTY);
            tellUpdates(script, updates);
            return script.lines();
        }
        Prose effect = updates.isEmpty()
                ? Prose.of("That changes no _rhs_.")
                : Prose.of(
                        "That changes the _rhs_ or the parent of {}. All else is kept.", script.names(nodes(updates)));
        return script.whole(
                news.then(effect),
                offsetNote(script).then(Prose.of("{} open", script.cells(open))),
                CHANGE,
                UPDATE,
                UPDATE + 1);
    }

    /** What a change has done to the keys, before a further remark. */
    Prose offsetNote(Script script) {
        return Prose.EMPTY;
    }

    private static List<Integer> nodes(List<Write> writes) {
        return writes.stream().map(Write::node).distinct().toList();
    }

    /** The writes that give a node, other than one, a new rhs or parent. */
    private static List<Write> updates(Script script, int except) {
        Frame before = script.before();
        return script.writes(Channel.MAIN).stream()
                .filter(write -> write.node() != except
                        && (write.g() != before.g(write.node()) || write.parent() != before.parent(write.node())))
                .toList();
    }

    private static void tellUpdates(Script script, List<Write> updates) {
        List<Write> all = script.writes();
        for (Write write : updates.subList(0, Math.min(updates.size(), MOST_TOLD))) {
            Frame before = script.justBefore(write);
            long old = before.g(write.node());
            long g = before.value(Channel.SETTLED, write.node());
            // The key of an open node is the write after.
            int next = write.index() - all.get(0).index() + 1;
            script.made(g != write.g() && next < all.size() ? all.get(next) : write);
            Prose source = write.parent() == Graph.NO_NODE
                    ? Prose.of("no neighbour offers a way")
                    : Prose.of("its best way is by {}", script.name(write.parent()));
            script.say(
                    UPDATE,
                    Prose.of(
                            "Update {}: {}. Its _g_ and _rhs_ {}.",
                            script.name(write.node()),
                            source,
                            g == write.g() ? "agree, so it is not open" : "differ, so it is open"),
                    Prose.of("_rhs_: {} → {}, _g_ = {}", Words.cost(old), Words.cost(write.g()), Words.cost(g)),
                    Probe.at(write.node(), null));
        }
    }

    private List<Beat> expand(Script script, Write closing) {
        int node = closing.node();
        Prose name = script.name(node);
        Frame frame = script.justBefore(closing);
        long g = frame.value(Channel.SETTLED, node);
        boolean cheaper = closing.g() < g;
        Prose equation = keyEquation(script, frame, node);
        List<Write> writes = script.writes();
        int renewed = closing.index() - writes.get(0).index();
        Prose renewal = script.stage == Stage.DROP_HEURISTIC
                ? Prose.of(
                        "This heuristic is not consistent, and the same {}s keep coming round, so from here on _h_ counts as 0.",
                        script.noun())
                : renewed == 0
                        ? Prose.EMPTY
                        : Prose.of("{} had a key from before the robot moved, now renewed.", script.cells(renewed))
                                .capitalised();
        Prose settles = cheaper
                ? Prose.of(
                        "Its _rhs_ = {} is below its _g_ = {}, so _g_ follows.", Words.cost(closing.g()), Words.cost(g))
                : Prose.of(
                        "Its _g_ = {} is below its _rhs_ = {}: {}, so _g_ becomes ∞.",
                        Words.cost(g),
                        Words.cost(closing.g()),
                        isWall(script, node) ? "it is a wall now" : "that way is gone");
        List<Write> updates = updates(script, node);
        script.take(node);
        if (script.byLine) {
            if (renewed > 0) {
                script.made(writes.get(renewed - 1));
            }
            script.say(TAKE, renewal.then(Prose.of("Take {}, whose key is the least.", name)), equation);
            writes.stream()
                    .filter(write -> write.index() > closing.index() && write.node() == node)
                    .forEach(script::made);
            script.say(cheaper ? LOWER : RAISE, settles, equation);
            tellUpdates(script, updates);
            return script.lines();
        }
        Prose effect = updates.isEmpty()
                ? Prose.of("No neighbour’s _rhs_ changes.")
                : Prose.of(
                        cheaper ? "That lowers the _rhs_ of {}." : "So {} must look for another way.",
                        script.names(nodes(updates)));
        return script.whole(
                renewal.then(Prose.of("Expand {}, whose key is the least.", name))
                        .then(settles)
                        .then(effect),
                equation,
                TAKE,
                cheaper ? LOWER : RAISE,
                NEIGHBOURS);
    }

    private static boolean isWall(Script script, int node) {
        Scenario scenario = script.recording.scenario();
        boolean unseen = scenario.settings().hasSensor() && script.before().value(Channel.KNOWN, node) != 1;
        return !unseen && scenario.isWall(node);
    }

    final Prose keyEquation(Script script, Frame frame, int node) {
        long offset = frame.value(Channel.KEY_OFFSET) % Cost.INFINITE;
        long least = least(frame, node);
        long h = Math.max(0, frame.value(Channel.KEY, node) - least - offset);
        Prose lesser = Prose.variable(frame.g(node) == least ? "rhs" : "g");
        String value = Cost.format(least);
        return offset == 0
                ? Prose.of(
                        "_key_{} = [{} + _h_; {}] = [{} + {}; {}] = {}",
                        script.subject(node),
                        lesser,
                        lesser,
                        value,
                        Cost.format(h),
                        value,
                        key(frame, node))
                : Prose.of(
                        "_key_{} = [{} + _h_ + _km_; {}] = [{} + {} + {}; {}]",
                        script.subject(node),
                        lesser,
                        lesser,
                        value,
                        Cost.format(h),
                        Cost.format(offset),
                        value);
    }

    List<Beat> plan(Script script) {
        Result result = script.recording.result();
        return script.whole(
                Prose.of(
                                "No open key is below the goal’s, so its cost is known. The parents give {}.",
                                Endings.path(result))
                        .then(Endings.quality(result)),
                work(script),
                LOOP,
                LOOP + 1,
                FOLLOW);
    }

    Prose noPath(Script script) {
        return Prose.of(
                "There is {}. Nothing is open, and no neighbour of the goal offers a way to it.",
                Prose.strong("no path"));
    }

    /** The work of this round beside that of a fresh A*. */
    static Prose work(Script script) {
        Recording recording = script.recording;
        long own = recording.result().counters().expanded();
        long plain = recording.baseline().orElseThrow().expanded();
        return recording.isAfresh()
                ? Prose.of(
                        recording.scenario().isGraph()
                                ? "{}"
                                : "{}. Edit the map now, and only what that changes is searched again.",
                        Words.counted(own, "expansion"))
                : Prose.of(
                        "The repair took {} to a fresh A*’s {}: {}",
                        Words.counted(own, "expansion"),
                        Words.number(plain),
                        Endings.against(own, plain));
    }
}
