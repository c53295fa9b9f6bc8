package org.starstep.export;

/**
 * All that the user chooses about an export, apart from where it goes.
 *
 * @param fps steps each second, in a format that plays
 * @param perPage steps on each page of a handout
 */
public record ExportOptions(Format format, Steps steps, Style style, double fps, int perPage) {
    public static final double USUAL_FPS = 1;
    public static final int USUAL_PER_PAGE = 6;
    public static final int MOST_PER_PAGE = 24;

    // Browsers slow down a GIF whose frames last less than two hundredths of a second.
    private static final double MOST_FPS = 50;
    private static final double LEAST_FPS = 0.1;

    /** H.264 at level 5.2, which is the most that common decoders take. */
    private static final int MOST_VIDEO_SIDE = 4096;

    private static final int MOST_VIDEO_PIXELS = 4096 * 2304;

    public ExportOptions {
        if (!(fps >= LEAST_FPS && fps <= MOST_FPS)) {
            throw new IllegalArgumentException("The speed must be from 0.1 to 50 steps a second.");
        }
        if (perPage < 1 || perPage > MOST_PER_PAGE) {
            throw new IllegalArgumentException("A page holds from 1 to " + MOST_PER_PAGE + " steps.");
        }
        PictureSize size = style.size();
        if (format == Format.MP4
                && (Math.max(size.width(), size.height()) > MOST_VIDEO_SIDE
                        || size.width() * size.height() > MOST_VIDEO_PIXELS)) {
            throw new IllegalArgumentException("Players take videos of up to 4096 × 2304 pixels.");
        }
    }

    /** The last step for a still, and all steps for any other format. */
    public static ExportOptions of(Format format) {
        Steps steps = format.isStill() ? Steps.only(Steps.LAST) : Steps.all(format.usualFrames());
        return new ExportOptions(format, steps, Style.SLIDE.withSize(format.usualSize()), USUAL_FPS, USUAL_PER_PAGE);
    }

    /** A speed at which a short run can be read, and a long one is over in about 20 seconds. */
    public static double fpsFor(int frames) {
        return Math.max(USUAL_FPS, Math.min(25, frames / 20));
    }

    public ExportOptions withSteps(Steps newSteps) {
        return new ExportOptions(format, newSteps, style, fps, perPage);
    }

    public ExportOptions withStyle(Style newStyle) {
        return new ExportOptions(format, steps, newStyle, fps, perPage);
    }

    public ExportOptions withFps(double newFps) {
        return new ExportOptions(format, steps, style, newFps, perPage);
    }
}
