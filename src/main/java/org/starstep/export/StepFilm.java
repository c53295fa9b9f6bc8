package org.starstep.export;

import org.starstep.render.Palette;
import org.starstep.scenario.Recording;

/** A film of some steps of one exhibit. */
abstract class StepFilm implements Film {
    final Exhibit exhibit;
    final Recording recording;
    final int[] steps;
    final Style style;
    final Scenery scenery;

    /** Pixels for each point. */
    final double scale;

    StepFilm(Exhibit exhibit, int[] steps, Style style) {
        this.exhibit = exhibit;
        recording = exhibit.recording();
        this.steps = steps;
        this.style = style;
        scenery = new Scenery(exhibit, style, steps[0]);
        scale = style.pixelsPerPoint();
    }

    @Override
    public String title() {
        return Captions.title(exhibit);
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
