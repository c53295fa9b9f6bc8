package org.starstep.scenario;

import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.Audit;
import org.starstep.analysis.ShortestPaths;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.search.Frontier;
import org.starstep.search.Query;

/**
 * The truth about a recorded search's map, which the search itself does not know. Each part is worked out when it is
 * first asked for, which an interrupt cancels.
 */
public final class Survey {
    /** What A* does with a node under a consistent heuristic, whatever the tie-break. */
    public enum Fate {
        /** g* + h is below C*. */
        MUST,
        /** g* + h equals C*. */
        MAY,
        /** g* + h is above C*, or the node cannot be reached. */
        NEVER
    }

    private final Recording recording;
    private final Query query;
    private @Nullable TrueDistances toGoal;
    private @Nullable TrueDistances fromStart;
    private @Nullable Audit audit;

    public Survey(Recording recording) {
        this.recording = recording;
        query = recording.query();
    }

    public Recording recording() {
        return recording;
    }

    /** h*, the true cost from each node to the goal. */
    public synchronized TrueDistances toGoal() {
        if (toGoal == null) {
            toGoal = new TrueDistances(query.graph(), query.goal(), new Frontier(query.graph()));
        }
        return toGoal;
    }

    /** g*, the true cost from the start to each node. */
    public synchronized TrueDistances fromStart() {
        if (fromStart == null) {
            fromStart = new TrueDistances(query.graph().reversed(), query.start(), new Frontier(query.graph()));
        }
        return fromStart;
    }

    /** A heuristic that is consistent on every map needs no look at this one. */
    public synchronized Audit audit() {
        if (audit == null) {
            audit = !recording.algorithm().usesHeuristic()
                            || recording.scenario().settings().inForce().isAlwaysConsistent()
                    ? Audit.FLAWLESS
                    : Audit.of(query.graph(), query.goal(), query.heuristic(), this::toGoal);
        }
        return audit;
    }

    public ShortestPaths shortestPaths() {
        return new ShortestPaths(query.graph(), query.start(), query.goal(), toGoal());
    }

    /** C*, the cost of a shortest path; {@link Cost#INFINITE} if there is none. */
    public long shortestCost() {
        return fromStart().from(query.goal());
    }

    /** For each node g* + h, or {@link Cost#INFINITE} if it cannot be reached. */
    public IntToLongFunction leastF() {
        TrueDistances g = fromStart();
        return node -> Math.min(Cost.INFINITE, g.from(node) + recording.h(node));
    }

    /** The fate of each node. It holds only if the {@link #audit} finds the heuristic consistent. */
    public IntFunction<Fate> fates() {
        IntToLongFunction leastF = leastF();
        long shortest = shortestCost();
        return node -> {
            long f = leastF.applyAsLong(node);
            return f < shortest ? Fate.MUST : f == shortest && f != Cost.INFINITE ? Fate.MAY : Fate.NEVER;
        };
    }
}
