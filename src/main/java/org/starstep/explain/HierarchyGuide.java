package org.starstep.explain;

import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.gridsearch.AbstractGraph;
import org.starstep.gridsearch.Cluster;
import org.starstep.gridsearch.Hierarchy;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Settings;
import org.starstep.search.Channel;
import org.starstep.search.Outcome;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/** The guide to HPA*: clusters, the abstract search, refinement and smoothing. */
final class HierarchyGuide extends BestFirstGuide {
    private static final int REFINE = 9;
    private static final int SMOOTH = 10;
    private static final int[] LINES = {2, 3, 4, 5, 6, 6, 6, 6, 6, 7};

    // With more than this in view, the marks would be too small to tell apart.
    private static final int MOST_CLUSTERS = 3000;
    private static final int MOST_CELLS_WITH_EDGES = 20_000;

    @Override
    public List<String> code(Settings settings) {
        return List.of(
                "cut the map into clusters",
                "link the entrances of each",
                "link start and goal; open ← {start}",
                "while open is not empty",
                "  n ← node in open with least f",
                "  if n = goal: leave the loop",
                "  close n; relax its abstract edges",
                "if open ran empty: return no path",
                "for each edge of the abstract path",
                "  look up the moves it stands for",
                "smooth the route, and return it");
    }

    @Override
    int line(CodeLine part) {
        return LINES[part.ordinal()];
    }

    @Override
    public Listing closed(Playhead at) {
        return Listing.closed(at, 2);
    }

    private static Hierarchy hierarchy(Recording recording) {
        return recording.hierarchy().orElseThrow();
    }

    private static AbstractGraph graph(Recording recording) {
        return new AbstractGraph(
                hierarchy(recording),
                recording.query().start(),
                recording.query().goal());
    }

    private static boolean isPatched(Hierarchy hierarchy) {
        return hierarchy.built().size() < hierarchy.clusterCount();
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        List<Mark.Kind> kinds = withCheapest(recording, Mark.Kind.ENTRANCE, Mark.Kind.ROUTE);
        if (isPatched(hierarchy(recording))) {
            kinds.add(Mark.Kind.REBUILT);
        }
        return kinds;
    }

    @Override
    void mark(Playhead at, Box inView, List<Mark> marks) {
        Recording recording = at.recording();
        Frame frame = at.frame();
        Hierarchy hierarchy = hierarchy(recording);
        int width = recording.scenario().grid().width();
        List<Cluster> clusters = hierarchy.within(inView, MOST_CLUSTERS);
        clusters.forEach(cluster -> marks.add(Mark.box(Mark.Kind.CLUSTER, cluster.box(), width)));
        if (isPatched(hierarchy)) {
            hierarchy.built().stream()
                    .limit(MOST_CLUSTERS)
                    .forEach(cluster -> marks.add(Mark.box(Mark.Kind.REBUILT, cluster.box(), width)));
        }
        boolean searching = frame.node(Channel.ROUTE) == Graph.NO_NODE;
        if (inView.width() * inView.height() <= MOST_CELLS_WITH_EDGES) {
            markGraph(at, clusters, searching, marks);
        }
        if (searching) {
            JumpGuide.markLeaps(at, inView, marks);
            return;
        }
        if (!at.showsOutcome()) {
            marks.add(new Mark(Mark.Kind.STACK, frame.pathTo(recording.query().goal(), Mark.LONGEST_LINE)));
        }
        marks.add(Mark.history(
                Mark.Kind.ROUTE, frame, Channel.ROUTE, frame.trace().timeAfter(recording.firstStep())));
    }

    private static void markGraph(Playhead at, List<Cluster> clusters, boolean withEdges, List<Mark> marks) {
        int start = at.recording().query().start();
        AbstractGraph joined = at.step() > at.recording().firstStep() && withEdges ? graph(at.recording()) : null;
        if (joined != null) {
            joined.edgesFrom(start, (to, cost) -> marks.add(new Mark(Mark.Kind.EDGE, start, to)));
        }
        for (Cluster cluster : clusters) {
            for (int entrance : cluster.entrances()) {
                Graph.EdgeVisitor drawn = (to, cost) -> marks.add(new Mark(Mark.Kind.EDGE, entrance, to));
                if (joined != null) {
                    joined.edgesFrom(entrance, drawn);
                } else if (withEdges) {
                    cluster.successors(entrance, drawn);
                }
                if (at.frame().status(entrance) == Status.UNSEEN) {
                    marks.add(new Mark(Mark.Kind.ENTRANCE, entrance));
                }
            }
        }
    }

    @Override
    public Prose figures(Playhead at) {
        Hierarchy hierarchy = hierarchy(at.recording());
        return Prose.of(
                "{} entrances · built {} of {}",
                Prose.strong(Words.number(hierarchy.entranceCount())),
                Prose.strong(Words.number(hierarchy.built().size())),
                Words.counted(hierarchy.clusterCount(), "cluster"));
    }

    @Override
    void lookAround(StepFacts facts) {
        graph(facts.recording).edgesFrom(facts.node, (target, cost) -> facts.look("", target, cost));
    }

    @Override
    Prose start(StepFacts facts) {
        return Prose.of(
                "Link the start {} and the goal {} to the entrances of their clusters, and open the start. A* now runs"
                        + " on this abstract graph alone.",
                facts.name(facts.node),
                facts.name(facts.recording.query().goal()));
    }

    @Override
    List<Beat> tell(Script script) {
        return switch (script.stage) {
            case PREPARE -> prepare(script);
            case PLAN -> plan(script);
            case REFINE -> refine(script);
            case SMOOTH -> smooth(script);
            default ->
                script.endsRound() && script.outcome() == Outcome.NO_PATH
                        ? script.whole(
                                Prose.of(
                                        "There is {}. The abstract graph has an edge for every way between clusters, and none leads to the goal.",
                                        Prose.strong("no path")),
                                Prose.of("open = { }"),
                                line(CodeLine.FAIL))
                        : super.tell(script);
        };
    }

    private static List<Beat> prepare(Script script) {
        Hierarchy hierarchy = hierarchy(script.recording);
        Prose sentence = isPatched(hierarchy)
                ? Prose.of(
                        "The edit touched {} of the {} clusters. Only there are the entrances and the edges between them worked out again.",
                        Prose.strong(Words.spelled(hierarchy.built().size())),
                        Words.number(hierarchy.clusterCount()))
                : Prose.of(
                        "Cut the map into {} of {} × {} cells. Each gap in a border gets entrances, and the entrances of a cluster are linked by their shortest ways within it.",
                        Prose.strong(Words.counted(hierarchy.clusterCount(), "cluster")),
                        hierarchy.size(),
                        hierarchy.size());
        Prose equation = Prose.of(
                "{} and {} stand for {}",
                Words.counted(hierarchy.entranceCount(), "entrance"),
                Words.counted(hierarchy.edgeCount(), "edge"),
                Words.counted(hierarchy.map().nodeCount(), "cell"));
        return script.whole(sentence, equation, 0, 1);
    }

    private List<Beat> plan(Script script) {
        StepFacts facts = new StepFacts(script, this, Channel.MAIN);
        int edges = script.before().pathTo(facts.node, Integer.MAX_VALUE).length - 1;
        Prose sentence = Prose.of("Take {}.", facts.name(facts.node))
                .then(reason(facts))
                .then(Prose.of(
                        "It is the goal: the abstract path has {} and costs {}.",
                        Words.counted(edges, "edge"),
                        Cost.format(facts.g)));
        return script.whole(sentence, facts.equation(), line(CodeLine.TAKE), line(CodeLine.GOAL_TEST));
    }

    private static List<Beat> refine(Script script) {
        Frame before = script.before();
        int from = before.node(Channel.ROUTE);
        long soFar = before.value(Channel.ROUTE);
        List<Write> moves = script.writes(Channel.ROUTE);
        Write last = moves.get(moves.size() - 1);
        Hierarchy hierarchy = hierarchy(script.recording);
        String stands = hierarchy.clusterOf(from).equals(hierarchy.clusterOf(last.node()))
                ? Words.counted(moves.size(), "move") + " within one cluster"
                : "one move across a border";
        return script.whole(
                Prose.of(
                        "Refine the edge from {} to {}: it stands for {}.",
                        script.name(from),
                        script.name(last.node()),
                        stands),
                Prose.of("route so far: {}", Words.sum(soFar, last.g() - soFar)),
                REFINE - 1,
                REFINE);
    }

    private static List<Beat> smooth(Script script) {
        Result result = script.recording.result();
        long rough = script.before().value(Channel.ROUTE);
        long own = result.counters().expanded();
        long plain = script.recording.baseline().orElseThrow().expanded();
        Prose sentence = rough == result.exactCost()
                ? Prose.of("Smoothing finds no short cut. The result is {}.", Endings.path(result))
                : Prose.of(
                        "Smoothing cuts the detours by way of entrances, from cost {} to {}.",
                        Cost.format(rough),
                        Endings.path(result));
        return script.whole(
                sentence.then(Endings.quality(result)),
                Prose.of(
                        "{} of the abstract graph to A*’s {}: {}",
                        Words.counted(own, "expansion"),
                        Words.number(plain),
                        Endings.against(own, plain)),
                SMOOTH);
    }
}
