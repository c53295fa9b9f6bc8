package org.starstep.grid;

import org.starstep.graph.Graph;

/** A grid under its move rules, as a graph. A move costs its length times the terrain of the cell that it enters. */
public final class GridGraph implements Graph {
    private static final int DIRECTIONS = 8;

    private final Grid grid;
    private final MoveRules rules;
    private final byte[] terrain;

    /** For each node, bit i tells whether the i-th direction of the rules is a legal move. */
    private final byte[] legal;

    /** The moves of a cell that can go everywhere at plain cost; no cell has them on a grid with terrain. */
    private final int openGround;

    private final int[] offsets = new int[DIRECTIONS];
    private final long[] lengths = new long[DIRECTIONS];

    public GridGraph(Grid grid, MoveRules rules) {
        this.grid = grid;
        this.rules = rules;
        int width = grid.width();
        for (int i = 0; i < rules.order().size(); i++) {
            Direction direction = rules.order().get(i);
            offsets[i] = direction.dy() * width + direction.dx();
            lengths[i] = rules.length(direction);
        }
        terrain = new byte[width * grid.height()];
        for (int y = 0; y < grid.height(); y++) {
            grid.copyRow(y, terrain, y * width);
        }
        openGround = grid.isPlain() ? 0xFF : -1;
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
    public int maxDegree() {
        return DIRECTIONS;
    }

    @Override
    public void successors(int node, EdgeVisitor visitor) {
        int moves = legal[node] & 0xFF;
        if (moves == openGround) {
            // Most cells have all eight moves. A loop of fixed length is unrolled, and runs in half the time.
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                visitor.edge(node + offsets[direction], lengths[direction]);
            }
            return;
        }
        for (; moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int target = node + offsets[direction];
            visitor.edge(target, lengths[direction] * terrain[target]);
        }
    }

    public boolean isLegal(Cell from, Direction direction) {
        int index = rules.order().indexOf(direction);
        return index >= 0 && (legal[grid.node(from)] >> index & 1) != 0;
    }

    /** The cost of the move between two neighbouring nodes. */
    public long cost(int from, int to) {
        int width = grid.width();
        boolean diagonal = from % width != to % width && from / width != to / width;
        return rules.length(diagonal ? Direction.SE : Direction.E) * terrain[to];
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
        public int maxDegree() {
            return DIRECTIONS;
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
