package org.starstep.grid;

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

    private final byte[] inRuleOrder;
    private final boolean plain;
    private final int width;
    private final long diagonalCost;
    private final int[] offsets = new int[DIRECTIONS];
    private final long[] lengths = new long[DIRECTIONS];

    public GridGraph(Grid grid, MoveRules rules) {
        this.grid = grid;
        this.rules = rules;
        width = grid.width();
        diagonalCost = rules.diagonalCost();
        for (int i = 0; i < rules.order().size(); i++) {
            Direction direction = rules.order().get(i);
            offsets[i] = direction.dy() * width + direction.dx();
            lengths[i] = rules.length(direction);
        }
        terrain = new byte[width * grid.height()];
        for (int y = 0; y < grid.height(); y++) {
            grid.copyRow(y, 0, width, terrain, y * width);
        }
        plain = grid.isPlain();
        inRuleOrder = MoveMasks.reordering(rules);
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
        visit(node, legal[node] & 0xFF, visitor);
    }

    /** On plain ground it tests all eight neighbours at once, because a processor cannot predict which will pass. */
    @Override
    public void cheaperSuccessors(int node, long[] g, EdgeVisitor visitor) {
        int above = node - width;
        int below = node + width;
        if (!plain || above < 1 || below + 1 >= g.length) {
            Graph.super.cheaperSuccessors(node, g, visitor);
            return;
        }
        long straight = g[node] + Cost.ONE;
        long diagonal = g[node] + diagonalCost;
        long cheaper = isLess(straight, g[above])
                | isLess(straight, g[node + 1]) << 1
                | isLess(straight, g[below]) << 2
                | isLess(straight, g[node - 1]) << 3
                | isLess(diagonal, g[above + 1]) << 4
                | isLess(diagonal, g[below + 1]) << 5
                | isLess(diagonal, g[below - 1]) << 6
                | isLess(diagonal, g[above - 1]) << 7;
        visit(node, inRuleOrder[(int) cheaper] & legal[node] & 0xFF, visitor);
    }

    private static long isLess(long a, long b) {
        return (a - b) >>> 63;
    }

    private void visit(int node, int moves, EdgeVisitor visitor) {
        for (int left = moves; left != 0; left &= left - 1) {
            int direction = Integer.numberOfTrailingZeros(left);
            int target = node + offsets[direction];
            visitor.edge(target, plain ? lengths[direction] : lengths[direction] * terrain[target]);
        }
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
        int move = inRuleOrder[1 << direction.ordinal()] & legal[from] & 0xFF;
        int index = Integer.numberOfTrailingZeros(move);
        return move == 0 ? Cost.INFINITE : lengths[index] * terrain[from + offsets[index]];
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
