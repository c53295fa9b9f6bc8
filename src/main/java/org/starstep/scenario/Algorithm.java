package org.starstep.scenario;

import org.starstep.search.AStar;
import org.starstep.search.Frontier;
import org.starstep.search.Query;
import org.starstep.search.Search;

/** The table of algorithms. */
public enum Algorithm {
    ASTAR;

    Search start(Query query, Frontier frontier) {
        return switch (this) {
            case ASTAR -> new AStar(query, frontier);
        };
    }
}
