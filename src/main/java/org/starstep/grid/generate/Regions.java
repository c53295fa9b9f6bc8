package org.starstep.grid.generate;

import java.util.BitSet;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.starstep.graph.Interruption;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/**
 * Finds ends for a map by flooding it with straight moves, which are legal under every rule. Each method takes time
 * linear in the cells, and throws a {@link CancellationException} if the thread is interrupted.
 */
public final class Regions {
    private final Grid grid;
    private final int width;

    public Regions(Grid grid) {
        this.grid = grid;
        width = grid.width();
    }

    /** The first cell, in reading order, of the largest connected region; empty if every cell is a wall. */
    public Optional<Cell> firstOfLargest() {
        BitSet unseen = freeCells();
        int best = -1;
        int bestSize = 0;
        for (int node = unseen.nextSetBit(0); node >= 0; node = unseen.nextSetBit(node)) {
            int size = flood(node, unseen).size();
            if (size > bestSize) {
                best = node;
                bestSize = size;
            }
        }
        return best < 0 ? Optional.empty() : Optional.of(grid.cell(best));
    }

    /** The free cell that is the most moves from an end. For a walled-in end it is any other free cell there is. */
    public Cell partnerOf(Cell end) {
        BitSet unseen = freeCells();
        Flood flood = flood(grid.node(end), unseen);
        int other = unseen.previousSetBit(width * grid.height() - 1);
        return grid.cell(flood.size() == 1 && other >= 0 ? other : flood.last());
    }

    private BitSet freeCells() {
        BitSet free = new BitSet(width * grid.height());
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++) {
                if (grid.terrain(x, y) != Grid.WALL) {
                    free.set(y * width + x);
                }
            }
        }
        return free;
    }

    private record Flood(int size, int last) {}

    private Flood flood(int from, BitSet unseen) {
        IntList ring = new IntList();
        IntList next = new IntList();
        take(from, unseen, ring);
        int size = 0;
        int last = from;
        while (ring.size() > 0) {
            Interruption.check();
            size += ring.size();
            last = ring.get(ring.size() - 1);
            for (int i = 0; i < ring.size(); i++) {
                spread(ring.get(i), unseen, next);
            }
            IntList spent = ring;
            ring = next;
            next = spent;
            next.clear();
        }
        return new Flood(size, last);
    }

    private void spread(int node, BitSet unseen, IntList into) {
        int x = node % width;
        if (node >= width) {
            take(node - width, unseen, into);
        }
        if (x > 0) {
            take(node - 1, unseen, into);
        }
        if (x < width - 1) {
            take(node + 1, unseen, into);
        }
        take(node + width, unseen, into);
    }

    private static void take(int node, BitSet unseen, IntList into) {
        if (unseen.get(node)) {
            unseen.clear(node);
            into.add(node);
        }
    }
}
