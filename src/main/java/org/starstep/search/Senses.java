package org.starstep.search;

import org.starstep.graph.Graph;

/** What a robot knows of its world. What it believes of a move is never worse than the truth. */
public interface Senses {
    /** Those of a robot that knows the whole of a graph. */
    static Senses allSeeing(Graph world) {
        return new Senses() {
            private Graph known = world;

            @Override
            public Graph belief() {
                return known;
            }

            @Override
            public int[] change(Graph changed, int[] touched, SearchListener listener) {
                known = changed;
                return touched;
            }

            @Override
            public int[] look(int from, SearchListener listener) {
                return new int[0];
            }
        };
    }

    Graph belief();

    /** Follows an edit of the world. Returns the nodes whose edges may now be believed to be different. */
    int[] change(Graph changed, int[] touched, SearchListener listener);

    /** Learns at least the moves that leave a node. Returns the nodes whose edges may have turned out different. */
    int[] look(int from, SearchListener listener);
}
