package org.starstep.gridsearch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Interruption;
import org.starstep.grid.Box;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.search.Frontier;

/** A map cut into square clusters, whose entrances make up HPA*'s abstract graph. It never changes. */
public final class Hierarchy {
    /** The cells of a cluster are numbered in a short, and the work to prepare one grows with the cube of its side. */
    public static final int LARGEST_CLUSTER = 50;

    private final GridGraph map;
    private final int size;
    private final int width;
    private final int across;
    private final Cluster[] clusters;
    private final List<Cluster> built = new ArrayList<>();
    private final Entrances entrances;

    /**
     * Takes over from an earlier hierarchy each cluster whose cells and crossings are as they were.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Hierarchy(GridGraph map, int size, @Nullable Hierarchy earlier) {
        this.map = map;
        this.size = size;
        Grid grid = map.grid();
        width = grid.width();
        across = (width + size - 1) / size;
        clusters = new Cluster[across * ((grid.height() + size - 1) / size)];
        Hierarchy old = earlier != null && isLike(earlier) ? earlier : null;
        BitSet edited = new BitSet();
        BitSet near = new BitSet();
        if (old != null) {
            grid.forEachDifference(old.map.grid(), (x, y) -> {
                edited.set(indexAt(x, y));
                Box around = Box.around(x, y, 1, width, grid.height());
                near.set(indexAt(around.x(), around.y()), indexAt(around.right() - 1, around.y()) + 1);
                near.set(indexAt(around.x(), y), indexAt(around.right() - 1, y) + 1);
                int last = around.bottom() - 1;
                near.set(indexAt(around.x(), last), indexAt(around.right() - 1, last) + 1);
            });
        }
        Frontier scratch = scratch();
        for (int i = 0; i < clusters.length; i++) {
            Cluster known = old == null || edited.get(i) ? null : old.clusters[i];
            clusters[i] = known != null && !near.get(i) ? known : renew(i, known, scratch);
        }
        entrances = new Entrances(clusters, map.nodeCount(), this::clusterOf);
    }

    private boolean isLike(Hierarchy other) {
        return size == other.size
                && width == other.width
                && map.nodeCount() == other.map.nodeCount()
                && map.rules().equals(other.map.rules());
    }

    private Cluster renew(int index, @Nullable Cluster known, Frontier scratch) {
        Interruption.check();
        int x = index % across * size;
        int y = index / across * size;
        Box box = new Box(
                x, y, Math.min(size, width - x), Math.min(size, map.grid().height() - y));
        List<Crossings.Crossing> crossings = Crossings.of(map, box);
        if (known != null && known.crossings().equals(crossings)) {
            return known;
        }
        Cluster cluster = new Cluster(map, box, crossings, scratch);
        built.add(cluster);
        return cluster;
    }

    /** A frontier for searches within one cluster. */
    Frontier scratch() {
        return new Frontier(size * size);
    }

    public GridGraph map() {
        return map;
    }

    /** The side of a cluster, in cells. Those at the right and the bottom may be smaller. */
    public int size() {
        return size;
    }

    public int clusterCount() {
        return clusters.length;
    }

    public int entranceCount() {
        return entrances.count();
    }

    /** Those of an abstract graph, which also has a start and a goal. */
    public int nodeCount() {
        return entrances.count() + 2;
    }

    Entrances entrances() {
        return entrances;
    }

    /** Each direction counts on its own. */
    public int edgeCount() {
        return entrances.edgeCount();
    }

    /** The clusters that could not be taken over from an earlier hierarchy. */
    public List<Cluster> built() {
        return Collections.unmodifiableList(built);
    }

    /** The clusters that some cells touch, or none if they are more than a limit. */
    public List<Cluster> within(Box cells, int most) {
        Box block = new Box(
                cells.x() / size,
                cells.y() / size,
                (cells.right() - 1) / size - cells.x() / size + 1,
                (cells.bottom() - 1) / size - cells.y() / size + 1);
        return block.width() * block.height() > most
                ? List.of()
                : block.nodes(across).mapToObj(i -> clusters[i]).toList();
    }

    public Cluster clusterOf(int node) {
        int y = node / width;
        return clusters[indexAt(node - y * width, y)];
    }

    private int indexAt(int x, int y) {
        return y / size * across + x / size;
    }
}
