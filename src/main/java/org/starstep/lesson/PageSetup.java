package org.starstep.lesson;

import java.util.List;
import org.starstep.render.Overlay;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/**
 * What a page puts on show.
 *
 * @param compared the settings of the panes of a comparison, or none
 * @param step where the page's run begins
 * @param until where it ends, and the next press of a clicker turns the page
 * @param stride the steps that one press moves
 * @param values whether cells show f, g and h
 */
public record PageSetup(
        Scenario scenario,
        List<Settings> compared,
        Overlay overlay,
        Panel panel,
        int step,
        int until,
        int stride,
        boolean byLine,
        boolean values) {
    /** Stands for the last step, however many there are. */
    public static final int LAST = Integer.MAX_VALUE;

    /** What follows the search under a page's text. */
    public enum Panel {
        NONE,
        OPEN_SET,
        PSEUDOCODE,
        COUNTERS,
        HEAP,
        WITNESS,
        /** The listings beside their formulas, in this language at first. */
        CODE,
        PYTHON,
        JAVA;

        public boolean isListing() {
            return this == CODE || this == PYTHON || this == JAVA;
        }
    }

    /** The same map, held at the end of this run, for a page that sets nothing up. */
    PageSetup held() {
        return new PageSetup(scenario, compared, overlay, panel, until, until, stride, byLine, values);
    }
}
