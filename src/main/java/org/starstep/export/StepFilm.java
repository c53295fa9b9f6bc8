package org.starstep.export;

import org.starstep.explain.Playhead;
import org.starstep.render.Palette;
import org.starstep.scenario.Recording;

/** A film of some steps of one recording. */
abstract class StepFilm implements Film {
    final Recording recording;
    final int[] steps;
    final Style style;
    final Playhead playhead;

    /** Pixels for each point. */
    final double scale;

    StepFilm(Recording recording, int[] steps, Style style) {
        this.recording = recording;
        this.steps = steps;
        this.style = style;
        playhead = new Playhead(recording, steps[0]);
        scale = style.pixelsPerPoint();
    }

    @Override
    public String title() {
        return Captions.title(recording.scenario());
    }

    @Override
    public PictureSize size() {
        return style.size();
    }

    @Override
    public Palette palette() {
        return style.palette();
    }
}
