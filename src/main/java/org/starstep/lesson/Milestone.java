package org.starstep.lesson;

import java.util.OptionalInt;
import org.starstep.graph.Graph;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Write;

/** The moments at which a lecturer may want a search to stop. */
public enum Milestone {
    TIE("the next tie", "There is no further tie."),
    IMPROVEMENT("the next improvement", "No open {} is improved after this step."),
    REOPENING("the next reopening", "No {} is reopened after this step."),
    GOAL_OPENED("the goal is opened", "The goal is not opened after this step.");

    private final String label;
    private final String absence;

    Milestone(String label, String absence) {
        this.label = label;
        this.absence = absence;
    }

    /** Completes "Run until …". */
    public String label() {
        return label;
    }

    /** Says that {@link #after} found nothing. */
    public String absence(Scenario scenario) {
        return absence.replace("{}", scenario.noun());
    }

    /**
     * The first such step after a given one. For a tie that is the step before it is broken, so that the room can be
     * asked. An interrupt cancels the look.
     */
    public OptionalInt after(Recording recording, int step) {
        Frame frame = recording.frameAt(0);
        for (int next = step + 1; next <= recording.steps(); next++) {
            Interruption.check();
            if (this == TIE ? tied(recording.at(next), frame.seek(next)) > 1 : happens(recording.at(next), next)) {
                return OptionalInt.of(next);
            }
        }
        return OptionalInt.empty();
    }

    /** How many open nodes share the key by which the next step takes one; 0 if it takes none by a tie-break. */
    public static int tied(Recording recording, Frame frame) {
        int next = frame.step() + 1;
        if (next > Math.min(recording.steps(), recording.lastStep())
                || !recording.scenario().settings().applies(Settings.TIE_BREAK)
                || recording.trace().current(next) == Graph.NO_NODE) {
            return 0;
        }
        Channel side = recording.trace().closing(next).map(Write::channel).orElse(Channel.MAIN);
        OpenOrder open = recording.openOrder(frame, side);
        return open.size() == 0 ? 0 : open.tiedForFirst();
    }

    private boolean happens(Recording recording, int step) {
        return recording.trace().writesOf(step).stream().anyMatch(write -> switch (this) {
            case IMPROVEMENT -> write.change() == Change.IMPROVED;
            case REOPENING -> write.change() == Change.REOPENED;
            default ->
                write.change() == Change.OPENED
                        && write.channel() == Channel.MAIN
                        && write.node() == recording.query().goal();
        });
    }
}
