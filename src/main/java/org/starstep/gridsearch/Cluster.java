package org.starstep.gridsearch;

import java.util.Arrays;
import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.grid.GridGraph;
import org.starstep.search.AStar;
import org.starstep.search.Edges;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;
import org.starstep.search.TieBreak;

/** A block of the map with its entrances, and the abstract edges that leave them. It never changes. */
public final class Cluster {
    private final Box box;
    private final int mapWidth;
    private final List<Crossings.Crossing> crossings;
    private final int[] entrances;
    private final Tree[] trees;

    // The edges of entrance i are those from firstEdge[i] up to firstEdge[i + 1].
    private final int[] firstEdge;
    private final int[] targets;
    private final long[] costs;

    Cluster(GridGraph map, Box box, List<Crossings.Crossing> crossings, Frontier scratch) {
        this.box = box;
        this.crossings = crossings;
        mapWidth = map.grid().width();
        entrances = crossings.stream()
                .mapToInt(Crossings.Crossing::inside)
                .sorted()
                .distinct()
                .toArray();
        trees = new Tree[entrances.length];
        long[][] between = new long[entrances.length][];
        Patch patch = patch(map, scratch);
        for (int i = 0; i < entrances.length; i++) {
            trees[i] = sweep(patch, entrances[i], scratch);
            between[i] = swept(scratch);
        }
        firstEdge = new int[entrances.length + 1];
        Edges edges = new Edges();
        for (int i = 0; i < entrances.length; i++) {
            for (int j = 0; j < entrances.length; j++) {
                if (isNeeded(between, i, j)) {
                    edges.edge(entrances[j], between[i][j]);
                }
            }
            for (Crossings.Crossing crossing : crossings) {
                if (crossing.inside() == entrances[i]) {
                    edges.edge(crossing.outside(), crossing.cost());
                }
            }
            firstEdge[i + 1] = edges.size();
        }
        targets = edges.targets();
        costs = edges.costs();
    }

    /** An edge is left out if the way by another entrance costs the same. */
    private static boolean isNeeded(long[][] between, int from, int to) {
        for (int via = 0; via < between.length; via++) {
            if (via != from && via != to && between[from][via] + between[via][to] <= between[from][to]) {
                return false;
            }
        }
        return from != to && between[from][to] != Cost.INFINITE;
    }

    public Box box() {
        return box;
    }

    /** In reading order. */
    public int[] entrances() {
        return entrances.clone();
    }

    List<Crossings.Crossing> crossings() {
        return crossings;
    }

    /** The place of a node among the entrances; negative if it is none. */
    private int indexOf(int node) {
        for (int i = 0; i < entrances.length; i++) {
            if (entrances[i] == node) {
                return i;
            }
        }
        return -1;
    }

    /** Visits the abstract edges that leave a node, if it is an entrance. */
    public void successors(int node, Graph.EdgeVisitor visitor) {
        int index = indexOf(node);
        for (int edge = firstEdge[Math.max(0, index)]; edge < firstEdge[index + 1]; edge++) {
            visitor.edge(targets[edge], costs[edge]);
        }
    }

    Tree tree(int entrance) {
        return trees[indexOf(entrance)];
    }

    Patch patch(GridGraph map, Frontier scratch) {
        return new Patch(map.grid(), box, map.rules(), scratch.nodeCount());
    }

    /** Runs Dijkstra's algorithm from a node over this cluster's patch, or over its reverse. */
    Tree sweep(Graph patch, int root, Frontier scratch) {
        Query all =
                new Query(patch, local(root), Graph.NO_NODE, Heuristic.ZERO, TieBreak.POSITION, false, Long.MAX_VALUE);
        new AStar(all, scratch).finish();
        short[] parents = new short[box.width() * box.height()];
        for (int i = 0; i < parents.length; i++) {
            parents[i] = (short) scratch.parent(i);
        }
        return new Tree(parents);
    }

    /** The cost that the last sweep found for each entrance. */
    private long[] swept(Frontier scratch) {
        long[] found = new long[entrances.length];
        Arrays.setAll(found, i -> scratch.g(local(entrances[i])));
        return found;
    }

    int local(int node) {
        return (node / mapWidth - box.y()) * box.width() + node % mapWidth - box.x();
    }

    /** The cheapest ways within the cluster between one root and all cells that it reaches. */
    final class Tree {
        private final short[] parents;

        private Tree(short[] parents) {
            this.parents = parents;
        }

        /** The cells from a node to the root, or the other way round. */
        int[] way(int node, boolean fromRoot) {
            int length = 0;
            for (int at = local(node); at != Graph.NO_NODE; at = parents[at]) {
                length++;
            }
            int[] way = new int[length];
            for (int at = local(node), i = 0; at != Graph.NO_NODE; at = parents[at], i++) {
                way[fromRoot ? length - 1 - i : i] =
                        (box.y() + at / box.width()) * mapWidth + box.x() + at % box.width();
            }
            return way;
        }
    }
}
