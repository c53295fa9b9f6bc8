package org.starstep.graph;

/**
 * An edge as it was drawn or written.
 *
 * @param cost in the units of {@link Cost}
 * @param twoWay whether it also leads back, at the same cost
 */
public record Edge(int from, int to, long cost, boolean twoWay) {
    public boolean leads(int source, int target) {
        return (from == source && to == target) || (twoWay && from == target && to == source);
    }

    public Edge withCost(long newCost) {
        return new Edge(from, to, newCost, twoWay);
    }

    public Edge withTwoWay(boolean both) {
        return new Edge(from, to, cost, both);
    }

    public Edge reversed() {
        return new Edge(to, from, cost, twoWay);
    }
}
