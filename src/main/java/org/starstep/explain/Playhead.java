package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.search.Channel;
import org.starstep.search.Outcome;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Write;

/**
 * A position in a recording, with the frame and the words that belong to it. It moves by whole steps or by lines of the
 * pseudocode, and belongs to one thread at a time.
 */
public final class Playhead {
    private final Guide guide;
    private Recording recording;
    private final Frame frame;
    private boolean byLine;
    private int step;
    private int line;
    private List<Beat> beats = List.of();
    private @Nullable OpenOrder openOrder;

    /** A playhead at the end of a step, which is brought into range. */
    public Playhead(Recording recording, int step) {
        this.recording = recording;
        guide = Guide.of(recording.algorithm());
        frame = recording.frameAt(0);
        seek(step);
    }

    /** That of the round in which it stands. */
    public Recording recording() {
        return recording;
    }

    public Guide guide() {
        return guide;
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
            openOrder = recording.openOrder(frame, Channel.MAIN);
        }
        return openOrder;
    }

    /** The row of the node that this step took, as it was then; empty if it took none. */
    public List<String> taken() {
        int node = frame.current();
        if (node == Graph.NO_NODE) {
            return List.of();
        }
        Optional<Write> closing = recording.trace().closing(step);
        closing.ifPresent(write ->
                frame.seekWithin(step, write.index() - recording.trace().timeAfter(step - 1)));
        List<String> row = guide.row(
                this, Listing.Entry.of(frame, closing.map(Write::channel).orElse(Channel.MAIN), node), "");
        showLine(line);
        return row;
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
        return step == recording.steps() && atEndOfStep();
    }

    boolean atEndOfStep() {
        return line == beats.size() - 1;
    }

    /** Whether it is at the end of a round, where the result is shown, or of a recording that was cut short. */
    public boolean showsOutcome() {
        return atEnd() || (step == recording.lastStep() && atEndOfStep());
    }

    /** Whether the search goes on to take an open node. */
    boolean willExpand() {
        return !showsOutcome()
                && (!atEndOfStep()
                        || recording.trace().current(step + 1) != Graph.NO_NODE
                        || (step + 1 == recording.lastStep()
                                && recording.result().outcome() == Outcome.LIMIT));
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
        recording = recording.at(step);
        beats = tell();
        showLine(targetLine - 1);
    }

    /** Goes to the moment just before a write, and says and marks nothing of what is to come. */
    public void seekBefore(Write write) {
        seek(recording.trace().stepOf(write));
        int made = write.index() - recording.trace().timeAfter(step - 1);
        beats = List.of(new Beat(Prose.EMPTY, Prose.EMPTY, Set.of(), frame.current(), made, null));
        showLine(0);
    }

    private List<Beat> tell() {
        List<Beat> told = new ArrayList<>(guide.tell(new Script(recording, frame, step, byLine)));
        if (step == recording.firstStep() && recording.round() > 0 && recording.isAfresh()) {
            Prose news = RoundWords.sentence(recording);
            told.set(
                    0,
                    told.get(0)
                            .saying(news.then(
                                    recording.hierarchy().isPresent()
                                            ? told.get(0).sentence()
                                            : RoundWords.afresh(recording))));
        }
        if (step == recording.steps() && !recording.isComplete()) {
            Beat last = byLine ? told.get(told.size() - 1) : told.remove(0);
            told.add(last.saying(Endings.outOfMemory(recording.result()).then(guide.onExplosion(recording))));
        }
        return told;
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
