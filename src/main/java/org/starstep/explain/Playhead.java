package org.starstep.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Recording;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;

/**
 * A position in a recording, with the frame and the words that belong to it. It moves by whole steps or by lines of the
 * pseudocode, and belongs to one thread at a time.
 */
public final class Playhead {
    private final Recording recording;
    private final Frame frame;
    private boolean byLine;
    private int step;
    private int line;
    private List<Beat> beats = List.of();
    private @Nullable OpenOrder openOrder;

    /** A playhead at the end of a step, which is brought into range. */
    public Playhead(Recording recording, int step) {
        this.recording = recording;
        frame = recording.frameAt(0);
        seek(step);
    }

    public Recording recording() {
        return recording;
    }

    /** The state at this position. Callers read it, and leave the seeking to the playhead. */
    public Frame frame() {
        return frame;
    }

    public Beat beat() {
        return beats.get(line);
    }

    public OpenOrder openOrder() {
        if (openOrder == null) {
            openOrder = new OpenOrder(frame, recording.query());
        }
        return openOrder;
    }

    public int step() {
        return step;
    }

    /** The line within the step, from 1. */
    public int line() {
        return line + 1;
    }

    /** The lines of this step; 1 unless it moves by line. */
    public int lines() {
        return beats.size();
    }

    public boolean atStart() {
        return step == 1;
    }

    public boolean atEnd() {
        return step == recording.steps() && line == beats.size() - 1;
    }

    /** Chooses how {@link #move} moves, and goes to the end of this step. */
    public void setByLine(boolean newByLine) {
        if (byLine != newByLine) {
            byLine = newByLine;
            seek(step);
        }
    }

    /** Goes to the end of a step, which is brought into range. */
    public void seek(int target) {
        seek(target, Integer.MAX_VALUE);
    }

    /** Goes to a line of a step, counted from 1. Both are brought into range. */
    public void seek(int targetStep, int targetLine) {
        step = Math.max(1, Math.min(targetStep, recording.steps()));
        StepFacts facts = new StepFacts(recording, frame.seek(step - 1));
        beats = byLine ? LineNarrator.tell(facts) : List.of(new StepNarrator(facts).tell());
        showLine(targetLine - 1);
    }

    /** Moves one step or line forwards (1) or backwards (-1), unless it is at that end. */
    public void move(int direction) {
        if (line + direction >= 0 && line + direction < beats.size()) {
            showLine(line + direction);
        } else if (direction > 0 ? !atEnd() : !atStart()) {
            seek(step + direction, direction > 0 ? 1 : Integer.MAX_VALUE);
        }
    }

    private void showLine(int index) {
        line = Math.max(0, Math.min(index, beats.size() - 1));
        frame.seekWithin(step, beat().writesMade());
        openOrder = null;
    }
}
