package org.starstep.gridsearch;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.search.Channel;
import org.starstep.search.SearchListener;
import org.starstep.search.Senses;

/**
 * The senses of a robot that sees the cells within some columns and rows of it, also behind walls. It takes every cell
 * that it has not seen to be plain ground. An edited cell counts as unseen again, so that a wall which is gone cannot
 * make it give up.
 */
public final class Sensor implements Senses {
    private final int range;
    private final Patch belief;
    private final BitSet seen = new BitSet();
    private Grid world;

    public Sensor(GridGraph map, int range) {
        this.range = range;
        world = map.grid();
        Box whole = new Box(0, 0, world.width(), world.height());
        belief = new Patch(Grid.filled(whole.width(), whole.height(), Grid.FREE), whole, map.rules(), map.nodeCount());
    }

    @Override
    public Graph belief() {
        return belief;
    }

    @Override
    public int[] change(Graph changed, int[] touched, SearchListener listener) {
        world = ((GridGraph) changed).grid();
        IntStream.Builder affected = IntStream.builder();
        for (int node : touched) {
            if (seen.get(node) && belief.terrain(node) != world.terrain(world.cell(node))) {
                seen.clear(node);
                listener.set(Channel.KNOWN, node, 0);
                believe(node, Grid.FREE, affected);
            }
        }
        return affected.build().distinct().toArray();
    }

    @Override
    public int[] look(int from, SearchListener listener) {
        int width = world.width();
        Box view = Box.around(from % width, from / width, range, width, world.height());
        IntStream.Builder affected = IntStream.builder();
        for (int y = view.y(); y < view.bottom(); y++) {
            int end = y * width + view.right();
            BitSet row = seen.get(y * width + view.x(), end);
            for (int x = row.nextClearBit(0); x < view.width(); x = row.nextClearBit(x + 1)) {
                int node = y * width + view.x() + x;
                seen.set(node);
                listener.set(Channel.KNOWN, node, 1);
                believe(node, world.terrain(view.x() + x, y), affected);
            }
        }
        return affected.build().distinct().toArray();
    }

    private void believe(int node, int terrain, IntStream.Builder affected) {
        if (belief.terrain(node) != terrain) {
            belief.set(node, terrain).nodes(world.width()).forEach(affected);
        }
    }
}
