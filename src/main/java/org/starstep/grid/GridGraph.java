package org.starstep.grid;

import java.util.List;
import org.starstep.graph.Graph;

/** A grid under its move rules, as a graph. A move costs its length times the terrain of the cell that it enters. */
public final class GridGraph implements Graph {
    private static final int DIRECTIONS = 8;

    private final Grid grid;
    private final MoveRules rules;
    private final byte[] terrain;

    /** For each node, bit i tells whether the i-th direction of the rules is a legal move. */
    private final byte[] legal;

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
        legal = legalMoves();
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
        for (int moves = legal[node] & 0xFF; moves != 0; moves &= moves - 1) {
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

    /** Slides a 3 × 3 window of free cells along each row, and looks the window's moves up in a table. */
    private byte[] legalMoves() {
        byte[] movesOfWindow = new byte[1 << 9];
        for (int window = 0; window < movesOfWindow.length; window++) {
            movesOfWindow[window] = movesIn(window);
        }
        int width = grid.width();
        byte[] moves = new byte[terrain.length];
        // For each column, whether the cell above, at and below the row is free. One more column stays a wall.
        byte[] columns = new byte[width + 1];
        for (int y = -1; y < grid.height(); y++) {
            boolean hasRowBelow = y + 1 < grid.height();
            for (int x = 0; x < width; x++) {
                int freeBelow = hasRowBelow ? -terrain[(y + 1) * width + x] >>> 31 : 0;
                columns[x] = (byte) (columns[x] >> 1 | freeBelow << 2);
            }
            int window = columns[0] << 6;
            for (int x = 0; y >= 0 && x < width; x++) {
                window = window >> 3 | columns[x + 1] << 6;
                moves[y * width + x] = movesOfWindow[window];
            }
        }
        return moves;
    }

    private byte movesIn(int window) {
        List<Direction> order = rules.order();
        int moves = 0;
        for (int i = 0; i < order.size(); i++) {
            int dx = order.get(i).dx();
            int dy = order.get(i).dy();
            boolean cornersAllow = !order.get(i).isDiagonal()
                    || rules.moves().allowsDiagonal(free(window, dx, 0) + free(window, 0, dy));
            if (cornersAllow) {
                moves |= (free(window, 0, 0) & free(window, dx, dy)) << i;
            }
        }
        return (byte) moves;
    }

    private static int free(int window, int dx, int dy) {
        return window >> (3 * (dx + 1) + dy + 1) & 1;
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
