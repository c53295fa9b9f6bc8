package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Settings;
import org.starstep.search.Channel;
import org.starstep.trace.Status;

/**
 * How one algorithm is shown: its pseudocode, its narration, its columns and its marks on the map. Painters, tables and
 * exports ask the guide, and know nothing of the algorithm.
 */
public abstract class Guide {
    Guide() {}

    public static Guide of(Algorithm algorithm) {
        return switch (algorithm) {
            case ASTAR -> new BestFirstGuide();
            case DIJKSTRA -> new DijkstraGuide();
            case BFS -> new UninformedGuide(false);
            case DFS -> new UninformedGuide(true);
            case GREEDY -> new GreedyGuide();
            case BIDIRECTIONAL -> new BidirectionalGuide();
            case IDA -> new DeepeningGuide();
            case JPS -> new JumpGuide();
            case HPA -> new HierarchyGuide();
            case LPA -> new RepairGuide();
            case DSTAR_LITE -> new RobotGuide();
        };
    }

    /** The lines of the pseudocode, indented. */
    public abstract List<String> code(Settings settings);

    /** What stands in for the open set, such as "Queue". */
    public String openName() {
        return "Open set";
    }

    /** Whether closed nodes are just those on the path being tried, so that the map shows no open or closed set. */
    public boolean holdsOnlyItsPath() {
        return false;
    }

    /** The title of {@link #closed}. */
    public String closedName() {
        return "Expanded";
    }

    /** The order of {@link #open}, such as "least f first, then oldest". */
    public abstract Prose order(Settings settings);

    /** The names of a node's three values, of which the last matters most. One that is not used is empty. */
    public List<String> columns() {
        return List.of("g", "h", "f");
    }

    /** Whether the last value has two parts, and so needs a wide column. */
    public boolean hasLongKeys() {
        return false;
    }

    /** The open nodes, in the order in which they will be taken. */
    public Listing open(Playhead at) {
        return Listing.open(at, at.openOrder());
    }

    /** The nodes that are done with, the latest first. */
    public Listing closed(Playhead at) {
        return Listing.expansions(at);
    }

    /** The channel whose state a node shows. */
    public Channel channel(Playhead at, int node) {
        return Channel.MAIN;
    }

    /** The numbers on a node, or null if the search holds none for it. */
    public @Nullable Reading reading(Playhead at, int node) {
        Listing.Entry entry = Listing.Entry.of(at.frame(), channel(at, node), node);
        Probe probe = at.beat().probe();
        if (probe != null && probe.node() == node && probe.newG().isPresent()) {
            Channel channel = channel(at, at.beat().current());
            return reading(
                    at,
                    new Listing.Entry(
                            channel, node, probe.newG().getAsLong(), at.beat().current()));
        }
        return at.frame().status(entry.channel(), node) == Status.UNSEEN ? null : reading(at, entry);
    }

    Reading reading(Playhead at, Listing.Entry entry) {
        long h = at.recording().h(entry.channel(), entry.node());
        return new Reading(entry.g(), h, entry.g() + h);
    }

    /** The texts under the {@link #columns}. */
    public List<String> values(Playhead at, Listing.Entry entry) {
        Reading reading = reading(at, entry);
        return List.of(Words.cost(reading.first()), Words.cost(reading.second()), Words.cost(reading.middle()));
    }

    /** A row of a table: the node's name, its values and its parent. */
    public final List<String> row(Playhead at, Listing.Entry entry, String noParent) {
        List<String> row = new ArrayList<>(values(at, entry));
        row.add(0, rowName(at, entry));
        row.add(entry.parent() == Graph.NO_NODE ? noParent : at.recording().name(entry.parent()));
        return row;
    }

    String rowName(Playhead at, Listing.Entry entry) {
        return at.recording().name(entry.node());
    }

    /** All that is known of a node's values, for its card. */
    Prose describe(Playhead at, int node) {
        return valuesIn(Channel.MAIN, at, node);
    }

    /** A node's f, g and h in the search of one channel, or only its h if that has not reached it. */
    static Prose valuesIn(Channel channel, Playhead at, int node) {
        long g = at.frame().value(channel, node);
        long h = at.recording().h(channel, node);
        return g == Cost.INFINITE
                ? Prose.of("_h_ = {}", Cost.format(h))
                : Prose.of("_f_ = _g_ + _h_ = {}", Words.sum(g, h));
    }

    /** A few characters for a node that has no {@link #reading}; mostly none. */
    public String note(Playhead at, int node) {
        return "";
    }

    /** The kinds of mark that the legend explains. */
    public List<Mark.Kind> legend(Recording recording) {
        return List.of();
    }

    /** What is drawn over the map, bottom first. On a grid, marks far from the cells in view may be left out. */
    public final List<Mark> marks(Playhead at, Box inView) {
        List<Mark> marks = new ArrayList<>();
        mark(at, inView, marks);
        if (at.showsOutcome() && legend(at.recording()).contains(Mark.Kind.CHEAPEST)) {
            marks.add(new Mark(Mark.Kind.CHEAPEST, at.recording().cheaperPath()));
        }
        RoundWords.edited(at.recording()).forEach(node -> marks.add(new Mark(Mark.Kind.EDIT, node)));
        return marks;
    }

    void mark(Playhead at, Box inView, List<Mark> marks) {}

    /** A line of figures that only this algorithm has; mostly empty. */
    public Prose figures(Playhead at) {
        return Prose.EMPTY;
    }

    /** Tells one step, as a whole or line by line. */
    abstract List<Beat> tell(Script script);

    /** What there is to learn from a search that was too long to finish or to record. */
    Prose onExplosion(Recording recording) {
        return Prose.EMPTY;
    }

    /** Some kinds of mark, and that of the cheapest path if the search misses it. */
    static List<Mark.Kind> withCheapest(Recording recording, Mark.Kind... kinds) {
        List<Mark.Kind> all = new ArrayList<>(List.of(kinds));
        if (recording.result().excess() > 0) {
            all.add(Mark.Kind.CHEAPEST);
        }
        return all;
    }
}
