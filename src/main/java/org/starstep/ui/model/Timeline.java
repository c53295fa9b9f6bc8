package org.starstep.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;

/**
 * What the window shows: a scenario and a position in the search of that very scenario. The position outlives the
 * search, so after an edit a playhead at the end stays at the end, and any other keeps its step.
 */
public final class Timeline {
    private static final int END = Integer.MAX_VALUE;

    /** Playing faster than this many lines in a frame skips whole steps. */
    private static final int LINES_PER_STEP = 20;

    /** A pulse that comes later than this, as after a sleep, does not make playback leap. */
    private static final double LONGEST_TICK_SECONDS = 0.1;

    private final List<Runnable> listeners = new ArrayList<>();
    private final ObjectProperty<Speed> speed = new SimpleObjectProperty<>(Speed.NORMAL);
    private final BooleanProperty byLine = new SimpleBooleanProperty();
    private final ReadOnlyIntegerWrapper direction = new ReadOnlyIntegerWrapper();
    private final Clock clock = new Clock();

    private Scenario scenario;
    private @Nullable Playhead playhead;
    private @Nullable Playheads compared;
    private String status = "";
    private int wantedStep = 1;
    private int wantedLine = END;
    private int round;

    /** Whether the next search is to be shown from the first step of {@link #round}. */
    private boolean aimsAtRound;

    private boolean isNewMap = true;
    private Speed suggestedSpeed = Speed.NORMAL;

    Timeline(Scenario scenario) {
        this.scenario = scenario;
        byLine.addListener((property, before, now) -> move(head -> head.setByLine(now)));
    }

    /** Calls a listener now, and whenever what is shown changes. */
    public void watch(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** The map and the ends as they are in the round on show. */
    public Scenario scenario() {
        return scenario;
    }

    /** The round of changes on show, or about to be: 0 for the first search. */
    public int round() {
        return round;
    }

    /** Null while there is no search of this scenario to show; {@link #status} then says why. */
    public @Nullable Playhead playhead() {
        return playhead;
    }

    /** Null unless a comparison is on show. The {@link #playhead} is then that of its longest search. */
    public @Nullable Playheads compared() {
        return compared;
    }

    /** One for each pane; empty while there is no search to show. */
    public List<Playhead> playheads() {
        return compared != null ? compared.heads() : playhead == null ? List.of() : List.of(playhead);
    }

    public String status() {
        return status;
    }

    public ObjectProperty<Speed> speed() {
        return speed;
    }

    /** Takes the next faster (1) or slower (-1) speed. */
    public void changeSpeed(int towards) {
        speed.set(speed.get().next(towards));
    }

    /** Whether it steps by lines of the pseudocode, and not by expansions. */
    public BooleanProperty byLine() {
        return byLine;
    }

    /** 1 while it plays, -1 while it plays backwards, and 0 while it is paused. */
    public ReadOnlyIntegerProperty direction() {
        return direction.getReadOnlyProperty();
    }

    /** Pauses at the end of a step, which is brought into range. */
    public void seek(int step) {
        pause();
        aimsAtRound = false;
        wantedStep = step;
        wantedLine = END;
        move(head -> head.seek(step));
    }

    /** Pauses at the first step of the next round (1), or of this or the one before (-1). */
    public void seekRound(int towards) {
        if (playhead != null) {
            Recording now = playhead.recording();
            int target =
                    towards < 0 && playhead.step() > now.firstStep() ? now.round() : Math.max(0, now.round() + towards);
            seek(target < now.rounds() ? now.round(target).firstStep() : END);
        }
    }

    public void seekEnd() {
        seek(END);
    }

    /** Pauses one step or line further on (1) or back (-1). */
    public void step(int towards) {
        pause();
        move(head -> head.move(towards));
    }

    /** Plays forwards (1) or backwards (-1), from the other end if it is at this one. If it plays so already, it pauses. */
    public void togglePlay(int towards) {
        if (direction.get() == towards) {
            pause();
            return;
        }
        if (playhead != null && reachedEnd(playhead, towards)) {
            seek(towards > 0 ? 1 : END);
        } else if (speed.get().factor() <= 2) {
            // A key press is answered at once, not half a second later.
            move(head -> head.move(towards));
        }
        direction.set(towards);
        clock.start();
    }

    public void pause() {
        direction.set(0);
        clock.stop();
    }

    int wantedStep() {
        return wantedStep;
    }

    /** Prepares for an edit that is a round. */
    void aimAt(int newRound) {
        round = newRound;
        aimsAtRound = true;
    }

    /** Goes to the first step of a new round. From the end of the timeline it plays a repair, and stays for any other. */
    private void enter(Recording begun) {
        if (wantedStep == END && begun.isAfresh()) {
            return;
        }
        if (wantedStep == END && direction.get() == 0) {
            direction.set(1);
            clock.start();
        }
        wantedStep = begun.firstStep();
        wantedLine = END;
    }

    /** Prepares for another map, which starts paused at its first step. */
    void rewind() {
        pause();
        wantedStep = 1;
        wantedLine = END;
        round = 0;
        aimsAtRound = false;
        isNewMap = true;
    }

    void showSearch(Playhead found) {
        compared = null;
        show(found);
    }

    /** A comparison goes by whole steps, since its searches have different lines. */
    void showComparison(Playheads found) {
        byLine.set(false);
        compared = found;
        show(found.lead());
    }

    private void show(Playhead found) {
        playhead = found;
        status = "";
        found.setByLine(byLine.get());
        if (aimsAtRound && round < found.recording().rounds()) {
            enter(found.recording().round(round));
        }
        aimsAtRound = false;
        found.seek(wantedStep, wantedLine);
        int steps = found.recording().steps();
        if (isNewMap || (speed.get().equals(suggestedSpeed) && !suggestedSpeed.isBearable(steps))) {
            suggestedSpeed = Speed.suiting(steps);
            speed.set(suggestedSpeed);
            isNewMap = false;
        }
        announce();
    }

    void showBare(Scenario bare, String why) {
        scenario = inRoundOnShow(bare);
        playhead = null;
        compared = null;
        status = why;
        announce();
    }

    /** A map after its rounds up to the one on show. */
    Scenario inRoundOnShow(Scenario map) {
        return round == 0 ? map : map.afterRounds(Math.min(round, map.rounds().size()));
    }

    private void announce() {
        if (playhead != null) {
            scenario = playhead.recording().scenario();
            round = playhead.recording().round();
        }
        if (compared != null) {
            compared.seek(compared.lead().step());
        }
        listeners.forEach(Runnable::run);
    }

    private void move(Consumer<Playhead> motion) {
        if (playhead != null && !aimsAtRound) {
            motion.accept(playhead);
            wantedStep = playhead.atEnd() ? END : playhead.step();
            wantedLine = playhead.line() == playhead.lines() ? END : playhead.line();
            announce();
        }
    }

    private static boolean reachedEnd(Playhead head, int towards) {
        return towards > 0 ? head.atEnd() : head.atStart();
    }

    private void advance(Playhead head, int count) {
        int towards = direction.get();
        if (byLine.get() && count < LINES_PER_STEP) {
            for (int i = 0; i < count; i++) {
                head.move(towards);
            }
        } else {
            head.seek(head.step() + towards * (byLine.get() ? count / LINES_PER_STEP : count));
        }
    }

    /** Runs only while playing, so that a paused window draws nothing. */
    private final class Clock extends AnimationTimer {
        private long lastPulse;
        private double due;

        @Override
        public void start() {
            lastPulse = 0;
            due = 0;
            super.start();
        }

        @Override
        public void handle(long now) {
            double seconds = lastPulse == 0 ? 0 : Math.min((now - lastPulse) / 1e9, LONGEST_TICK_SECONDS);
            lastPulse = now;
            due += seconds * speed.get().stepsPerSecond();
            int count = (int) due;
            due -= count;
            if (count > 0) {
                move(head -> advance(head, count));
            }
            if (playhead != null
                    && !aimsAtRound
                    && reachedEnd(playhead, direction.get())
                    && (count > 0 || direction.get() > 0)) {
                pause();
            }
        }
    }
}
