package org.starstep.grid;

import java.util.Collections;
import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/** A grid under its move rules, as a graph. A move costs its length times the terrain of the cell that it enters. */
public final class GridGraph implements Graph {
    private static final int DIRECTIONS = 8;

    private final Grid grid;
    private final MoveRules rules;
    private final byte[] terrain;

    /** For each node, bit i tells whether the i-th direction of the rules is a legal move. */
    private final byte[] legal;

    private final boolean plain;

    /** Whether the rules list the directions as they are declared. */
    private final boolean usualOrder;

    private final int width;
    private final long diagonalCost;
    private final int[] offsets = new int[DIRECTIONS];
    private final long[] lengths = new long[DIRECTIONS];

    /** For each {@link Direction}, its bit in {@link #legal}; none if the rules lack it. */
    private final int[] bits = new int[DIRECTIONS];

    public GridGraph(Grid grid, MoveRules rules) {
        this.grid = grid;
        this.rules = rules;
        width = grid.width();
        diagonalCost = rules.diagonalCost();
        for (int i = 0; i < rules.order().size(); i++) {
            Direction direction = rules.order().get(i);
            offsets[i] = direction.dy() * width + direction.dx();
            lengths[i] = rules.length(direction);
            bits[direction.ordinal()] = 1 << i;
        }
        terrain = new byte[width * grid.height()];
        for (int y = 0; y < grid.height(); y++) {
            grid.copyRow(y, 0, width, terrain, y * width);
        }
        plain = grid.isPlain();
        usualOrder = Collections.indexOfSubList(List.of(Direction.values()), rules.order()) == 0;
        legal = MoveMasks.legal(terrain, width, rules);
    }

    public Grid grid() {
        return grid;
    }

    public MoveRules rules() {
        return rules;
    }

    @Override
    public int nodeCount() {
        return terrain.length;
    }

    @Override
    public void successors(int node, EdgeVisitor visitor) {
        for (int moves = legal[node] & 0xFF; moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int target = node + offsets[direction];
            visitor.edge(target, costOfEntering(target, lengths[direction]));
        }
    }

    /** It tests all neighbours before it visits any, because a processor cannot predict which will pass. */
    @Override
    public void cheaperSuccessors(int node, long[] g, Relaxer relaxer) {
        boolean inner = node > width && node + width + 1 < g.length;
        int cheaper = usualOrder && inner ? cheaperMovesOfInner(node, g) : cheaperMoves(node, g);
        long from = g[node];
        for (int moves = cheaper; moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int target = node + offsets[direction];
            relaxer.relax(target, from + costOfEntering(target, lengths[direction]), node);
        }
    }

    private long costOfEntering(int target, long length) {
        return plain ? length : length * terrain[target];
    }

    private int cheaperMoves(int node, long[] g) {
        long cheaper = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            cheaper |= lowers(g, node, neighbour(node, direction), lengths[direction]) << direction;
        }
        return (int) cheaper;
    }

    /** The same for the usual order of directions, in fewer instructions that do not wait for each other. */
    private int cheaperMovesOfInner(int node, long[] g) {
        int above = node - width;
        int below = node + width;
        long straights = (lowers(g, node, above, Cost.ONE) | lowers(g, node, node + 1, Cost.ONE) << 1)
                | (lowers(g, node, below, Cost.ONE) << 2 | lowers(g, node, node - 1, Cost.ONE) << 3);
        long diagonals = (lowers(g, node, above + 1, diagonalCost) | lowers(g, node, below + 1, diagonalCost) << 1)
                | (lowers(g, node, below - 1, diagonalCost) << 2 | lowers(g, node, above - 1, diagonalCost) << 3);
        return (int) (straights | diagonals << 4) & legal[node];
    }

    /** 1 if a move of some length would lower the target's g, else 0. */
    private long lowers(long[] g, int node, int target, long length) {
        return (g[node] + costOfEntering(target, length) - g[target]) >>> 63;
    }

    public boolean isLegal(Cell from, Direction direction) {
        return cost(grid.node(from), direction) != Cost.INFINITE;
    }

    /** Where the i-th direction of the rules leads; the node itself if that move is not legal. */
    int neighbour(int node, int direction) {
        return node + (offsets[direction] & -((legal[node] >> direction) & 1));
    }

    /** The cost of the move between two neighbouring nodes. */
    @Override
    public long cost(int from, int to) {
        int apart = Math.abs(to - from);
        // On a map two cells wide, a diagonal can lead to the next number.
        boolean straight = apart == width || (apart == 1 && (width > 2 || from / width == to / width));
        return (straight ? Cost.ONE : diagonalCost) * terrain[to];
    }

    /** The cost of a move; {@link Cost#INFINITE} if it is not legal. */
    public long cost(int from, Direction direction) {
        int move = bits[direction.ordinal()] & legal[from];
        int index = Integer.numberOfTrailingZeros(move);
        return move == 0 ? Cost.INFINITE : costOfEntering(from + offsets[index], lengths[index]);
    }

    @Override
    public boolean hasFreeEdge() {
        return false;
    }

    @Override
    public Graph reversed() {
        return new Reversed();
    }

    /** A move is legal both ways or neither, so only the costs differ: they are those of the cell that is left. */
    private final class Reversed implements Graph {
        @Override
        public int nodeCount() {
            return terrain.length;
        }

        @Override
        public void successors(int node, EdgeVisitor visitor) {
            for (int moves = legal[node] & 0xFF; moves != 0; moves &= moves - 1) {
                int direction = Integer.numberOfTrailingZeros(moves);
                visitor.edge(node + offsets[direction], lengths[direction] * terrain[node]);
            }
        }

        @Override
        public Graph reversed() {
            return GridGraph.this;
        }
    }
}
