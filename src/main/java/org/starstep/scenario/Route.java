package org.starstep.scenario;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.starstep.grid.Cell;

/** The nodes of a path. Its lists are views, because a path through a large maze has millions of cells. */
public final class Route {
    private final Scenario scenario;
    private final int[] nodes;

    Route(Scenario scenario, int[] nodes) {
        this.scenario = scenario;
        this.nodes = nodes;
    }

    /** The number of nodes, which is one more than that of the moves; 0 without a path. */
    public int size() {
        return nodes.length;
    }

    public int node(int index) {
        return nodes[index];
    }

    public IntStream nodes() {
        return Arrays.stream(nodes);
    }

    /** The nodes as the user reads them. */
    public List<String> names() {
        return view(scenario::name);
    }

    List<Cell> cells() {
        return view(scenario.grid()::cell);
    }

    private <T> List<T> view(IntFunction<T> ofNode) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return ofNode.apply(nodes[index]);
            }

            @Override
            public int size() {
                return nodes.length;
            }
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Route route && Arrays.equals(nodes, route.nodes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(nodes);
    }

    @Override
    public String toString() {
        return String.join(" → ", names());
    }
}
