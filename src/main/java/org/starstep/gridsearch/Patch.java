package org.starstep.gridsearch;

import java.util.Arrays;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.grid.MoveRules;
import org.starstep.grid.Moves;

/**
 * A rectangle of cells as a graph of its own, which no move leaves. Its nodes are its cells in reading order. Unlike a
 * {@link GridGraph} it is cheap to make and can be changed.
 */
final class Patch implements Graph {
    private final int width;
    private final int height;
    private final int nodeCount;
    private final Moves moves;
    private final Direction[] order;
    private final int[] offsets;
    private final long[] lengths;
    private final byte[] terrain;
    private final byte[] legal;

    /** {@code nodeCount} may exceed the cells, so that patches of several sizes fit one frontier. */
    Patch(Grid grid, Box box, MoveRules rules, int nodeCount) {
        width = box.width();
        height = box.height();
        this.nodeCount = nodeCount;
        moves = rules.moves();
        order = rules.order().toArray(Direction[]::new);
        offsets = new int[order.length];
        lengths = new long[order.length];
        Arrays.setAll(offsets, i -> order[i].dy() * width + order[i].dx());
        Arrays.setAll(lengths, i -> rules.length(order[i]));
        terrain = new byte[width * height];
        legal = new byte[terrain.length];
        for (int y = 0; y < height; y++) {
            grid.copyRow(box.y() + y, box.x(), width, terrain, y * width);
        }
        findMoves(new Box(0, 0, width, height));
    }

    int terrain(int node) {
        return terrain[node];
    }

    /** Changes a cell, and returns the cells whose moves that may change. */
    Box set(int node, int value) {
        terrain[node] = (byte) value;
        Box near = Box.around(node % width, node / width, 1, width, height);
        findMoves(near);
        return near;
    }

    private void findMoves(Box box) {
        for (int y = box.y(); y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++) {
                int mask = 0;
                for (int i = 0; i < order.length && free(x, y) != 0; i++) {
                    int toX = x + order[i].dx();
                    int toY = y + order[i].dy();
                    boolean passes = !order[i].isDiagonal() || moves.allowsDiagonal(free(toX, y) + free(x, toY));
                    mask |= passes ? free(toX, toY) << i : 0;
                }
                legal[y * width + x] = (byte) mask;
            }
        }
    }

    private int free(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && terrain[y * width + x] != Grid.WALL ? 1 : 0;
    }

    @Override
    public int nodeCount() {
        return nodeCount;
    }

    @Override
    public void successors(int node, EdgeVisitor visitor) {
        visit(node, false, visitor);
    }

    private void visit(int node, boolean backwards, EdgeVisitor visitor) {
        for (int left = legal[node] & 0xFF; left != 0; left &= left - 1) {
            int i = Integer.numberOfTrailingZeros(left);
            visitor.edge(node + offsets[i], lengths[i] * terrain[backwards ? node : node + offsets[i]]);
        }
    }

    @Override
    public Graph reversed() {
        return new Graph() {
            @Override
            public int nodeCount() {
                return nodeCount;
            }

            @Override
            public void successors(int node, EdgeVisitor visitor) {
                visit(node, true, visitor);
            }

            @Override
            public Graph reversed() {
                return Patch.this;
            }
        };
    }
}
