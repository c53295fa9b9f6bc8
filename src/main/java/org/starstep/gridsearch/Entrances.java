package org.starstep.gridsearch;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.search.Edges;

/**
 * The entrances of all clusters, numbered in reading order, with the edges between them. A search over these numbers
 * stays within a small part of the memory that one over cells would touch.
 */
final class Entrances {
    private final int[] cells;

    // A bit for each cell that is an entrance, and for each word of them the number of entrances before it.
    private final long[] bits;
    private final int[] before;

    // The edges of entrance i are those from firstEdge[i] up to firstEdge[i + 1].
    private final int[] firstEdge;
    private final int[] targets;
    private final long[] costs;

    Entrances(Cluster[] clusters, int cellCount, IntFunction<Cluster> clusterOf) {
        BitSet marked = new BitSet();
        for (Cluster cluster : clusters) {
            IntStream.of(cluster.entrances()).forEach(marked::set);
        }
        cells = marked.stream().toArray();
        bits = Arrays.copyOf(marked.toLongArray(), cellCount / 64 + 1);
        before = new int[bits.length];
        for (int word = 1; word < bits.length; word++) {
            before[word] = before[word - 1] + Long.bitCount(bits[word - 1]);
        }
        firstEdge = new int[cells.length + 1];
        Edges edges = new Edges();
        Graph.EdgeVisitor numbering = (cell, cost) -> edges.edge(find(cell), cost);
        for (int i = 0; i < cells.length; i++) {
            clusterOf.apply(cells[i]).successors(cells[i], numbering);
            firstEdge[i + 1] = edges.size();
        }
        targets = edges.targets();
        costs = edges.costs();
    }

    int count() {
        return cells.length;
    }

    int edgeCount() {
        return targets.length;
    }

    int cell(int entrance) {
        return cells[entrance];
    }

    /** The number of the entrance on a cell. For any other cell it is the complement of the next one's. */
    int find(int cell) {
        long word = bits[cell >> 6];
        int number = before[cell >> 6] + Long.bitCount(word & ((1L << cell) - 1));
        return ((word >>> cell) & 1) != 0 ? number : ~number;
    }

    /** Visits the edges of an entrance, with every target from {@code gap} on moved up by one. */
    void successors(int entrance, int gap, Graph.EdgeVisitor visitor) {
        for (int edge = firstEdge[entrance]; edge < firstEdge[entrance + 1]; edge++) {
            visitor.edge(targets[edge] + ((gap - 1 - targets[edge]) >>> 31), costs[edge]);
        }
    }
}
