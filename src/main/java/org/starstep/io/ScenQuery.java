package org.starstep.io;

import org.starstep.grid.Cell;
import org.starstep.scenario.Scenario;

/**
 * One row of a Moving AI scenario file.
 *
 * @param bucket the group of queries of about the same length
 * @param length the cost of the shortest path, as the file lists it
 */
public record ScenQuery(int bucket, Cell start, Cell goal, double length) {
    private static final double SIX_DIGITS = 1e-5;
    private static final double TWO_DECIMALS = 0.005;

    /** Whether a cost is the listed length, which files round to six digits or, in older sets, to two decimals. */
    public boolean matches(double cost) {
        boolean twoDecimals = Math.rint(length * 100) / 100 == length;
        return Math.abs(cost - length) <= Math.max(length * SIX_DIGITS, twoDecimals ? TWO_DECIMALS : 0);
    }

    /** Whether a scenario has this query's start and goal. */
    public boolean joins(Scenario scenario) {
        return start.equals(scenario.start()) && goal.equals(scenario.goal());
    }
}
