package org.starstep.export;

import java.util.function.Consumer;
import org.starstep.render.Palette;
import org.starstep.render.PixelSurface;
import org.starstep.render.Surface;

/** Frames that draw themselves on any surface. It knows nothing of files, and the writers know nothing of searches. */
interface Film {
    String title();

    PictureSize size();

    Palette palette();

    int length();

    /** A frame, counted from 0. */
    Shot shot(int index);

    /**
     * One frame.
     *
     * @param number what a file of this frame is numbered with
     * @param label such as "Step 3 of 18"
     * @param words what it shows, for those who cannot see it
     */
    record Shot(int number, String label, String words, Consumer<Surface> drawing) {
        void draw(Surface surface) {
            drawing.accept(surface);
        }
    }

    default PixelSurface newPixels() {
        return new PixelSurface(size().width(), size().height());
    }
}
