package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.gridsearch.JumpPointSearch;
import org.starstep.gridsearch.JumpScanner;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Settings;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;

/** The guide to Jump Point Search. Its rays are not recorded, but cast again for the step that is shown. */
final class JumpGuide extends BestFirstGuide {
    /** With more nodes to look at than this, the lines to parents would only cloud the map. */
    private static final int MOST_REACHED = 3000;

    private static final int MOST_IN_VIEW = 40_000;

    @Override
    public List<String> code(Settings settings) {
        return codeWith(Map.of(
                CodeLine.CLOSE, "  close n; prune its directions",
                CodeLine.NEIGHBOUR, "  for each d left: m ← jump(n, d)",
                CodeLine.COMPARE, "    if m and g[n] + c(n, m) < g[m]"));
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        return List.of(Mark.Kind.RAY, Mark.Kind.FORCED);
    }

    /** Adds a line to its parent from each reached cell, or from those in view. */
    static void markLeaps(Playhead at, Box inView, List<Mark> marks) {
        Frame frame = at.frame();
        IntStream nodes = IntStream.empty();
        if (frame.inserted() <= MOST_REACHED) {
            IntStream taken =
                    IntStream.rangeClosed(at.recording().firstStep(), at.step()).map(frame.trace()::current);
            nodes = IntStream.concat(taken, IntStream.of(frame.openNodes()));
        } else if (inView.width() * inView.height() <= MOST_IN_VIEW) {
            nodes = inView.nodes(at.recording().scenario().grid().width());
        }
        nodes.filter(node -> node != Graph.NO_NODE
                        && frame.parent(node) != Graph.NO_NODE
                        && frame.status(node) != Status.PATH)
                .forEach(node -> marks.add(new Mark(Mark.Kind.LEAP, frame.parent(node), node)));
    }

    @Override
    void mark(Playhead at, Box inView, List<Mark> marks) {
        markLeaps(at, inView, marks);
        int node = at.beat().current();
        if (node == Graph.NO_NODE) {
            return;
        }
        Recording recording = at.recording();
        JumpScanner scanner = recording.scanner().orElseThrow();
        Grid grid = recording.scenario().grid();
        int parent = at.frame().parent(node);
        Probe probe = at.beat().probe();
        List<Integer> forced = new ArrayList<>(forced(recording, node, parent));
        for (Direction direction : directions(recording, node, parent)) {
            if (probe == null ? at.atEndOfStep() : direction == towards(grid, node, probe.node())) {
                int point = scanner.jump(node, direction, recording.scenario().goal(), (from, to) -> {
                    if (from != to) {
                        marks.add(new Mark(Mark.Kind.RAY, from, to));
                    }
                });
                forced.addAll(point == Graph.NO_NODE ? List.of() : forced(recording, point, node));
            }
        }
        forced.forEach(cell -> marks.add(new Mark(Mark.Kind.FORCED, cell)));
    }

    private static Direction towards(Grid grid, int from, int to) {
        return Direction.of(
                Integer.signum(grid.cell(to).x() - grid.cell(from).x()),
                Integer.signum(grid.cell(to).y() - grid.cell(from).y()));
    }

    private static List<Direction> directions(Recording recording, int node, int parent) {
        return among(recording, recording.scanner().orElseThrow().directions(node, parent));
    }

    private static List<Direction> among(Recording recording, int bits) {
        return recording.gridGraph().rules().order().stream()
                .filter(direction -> ((bits >> direction.ordinal()) & 1) != 0)
                .toList();
    }

    private static List<Integer> forced(Recording recording, int node, int parent) {
        Grid grid = recording.scenario().grid();
        return among(
                        recording,
                        parent == Graph.NO_NODE
                                ? 0
                                : recording.scanner().orElseThrow().forced(node, parent))
                .stream()
                .map(direction -> grid.node(grid.cell(node).step(direction)))
                .toList();
    }

    @Override
    void lookAround(StepFacts facts) {
        Recording recording = facts.recording;
        for (Direction direction : directions(recording, facts.node, facts.parent)) {
            // The ray that was cast is the last to be reported, after those that branch from it.
            int[] end = {facts.node};
            int point = recording
                    .scanner()
                    .orElseThrow()
                    .jump(facts.node, direction, recording.scenario().goal(), (from, to) -> end[0] = to);
            if (point == Graph.NO_NODE) {
                facts.balk(direction.word(), end[0], Verdict.DEAD_END);
            } else {
                facts.look(direction.word(), point, JumpPointSearch.cost(recording.gridGraph(), facts.node, point));
            }
        }
    }

    @Override
    Prose start(StepFacts facts) {
        return Prose.of(
                "Open the start {}. JPS opens no cell on open ground: it casts rays, and opens only the jump points,"
                        + " where a shortest path may have to turn.",
                facts.name(facts.node));
    }

    @Override
    Prose effects(StepFacts facts) {
        List<Look> found = facts.looks.stream()
                .filter(look -> look.verdict() != Verdict.DEAD_END)
                .toList();
        String rays = Words.spelled(facts.looks.size());
        if (facts.looks.isEmpty()) {
            return Prose.of("No direction is left to scan.");
        }
        if (found.isEmpty()) {
            return facts.looks.size() == 1
                    ? Prose.of("Its one ray finds no jump point.")
                    : Prose.of("Its {} rays find no jump point.", rays);
        }
        if (found.size() > 1) {
            return Prose.of("Its {} rays find {} jump points.", rays, Words.spelled(found.size()))
                    .then(super.effects(facts));
        }
        Look look = found.get(0);
        return Prose.of("Its ray {} stops at {}, {}.", look.way(), facts.name(look.node()), why(facts, look))
                .then(look.verdict() == Verdict.NEW ? Prose.EMPTY : super.effects(facts));
    }

    /** Why a ray stopped where it did. */
    private static Prose why(StepFacts facts, Look look) {
        if (look.node() == facts.recording.query().goal()) {
            return Prose.of("the goal");
        }
        List<Integer> forced = forced(facts.recording, look.node(), facts.node);
        return forced.isEmpty()
                ? Prose.of("because a side ray from there finds a jump point")
                : Prose.of("where a wall makes {} a forced neighbour", facts.name(forced.get(0)));
    }

    @Override
    void tellLook(StepFacts facts, Look look) {
        int line = line(CodeLine.NEIGHBOUR);
        if (look.verdict() == Verdict.DEAD_END) {
            Prose sentence =
                    Prose.of("Scan {}: the ray ends at {} without a jump point.", look.way(), facts.name(look.node()));
            facts.script.say(line, sentence, Prose.EMPTY, Probe.at(look.node(), look.verdict()));
            return;
        }
        Prose sentence =
                Prose.of("Scan {}: the ray stops at {}, {}.", look.way(), facts.name(look.node()), why(facts, look));
        new LineNarrator(facts).weigh(look, sentence);
    }

    @Override
    Prose moral(Recording recording) {
        long own = recording.result().counters().openOps();
        long plain = recording.baseline().orElseThrow().openOps();
        return Prose.of(
                "It took {} to A*’s {}: {}.",
                Words.counted(own, "open-set operation"),
                Words.number(plain),
                Prose.strong(Endings.against(own, plain)));
    }

    @Override
    public Prose figures(Playhead at) {
        long own = at.recording().result().counters().openOps();
        long plain = at.recording().baseline().orElseThrow().openOps();
        return Prose.of(
                "openOps in all {}, A* {}: {}",
                Prose.strong(Words.number(own)),
                Words.number(plain),
                Prose.strong(Endings.against(own, plain)));
    }
}
