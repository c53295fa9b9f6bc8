package org.starstep.export;

import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.starstep.render.Surface;

/**
 * A band across a page that is never split, such as a paragraph or a row of a table.
 *
 * @param gap the space above it, which falls away at the top of a page
 * @param holdsNext whether the next strip belongs on the same page
 * @param heading what must stand above it if it comes first on a page
 * @param drawing is given the y of its top
 */
record Strip(
        double gap,
        double height,
        boolean holdsNext,
        @Nullable Strip heading,
        ObjDoubleConsumer<Surface> drawing) {
    boolean isSpace() {
        return height == 0;
    }

    /** Nothing but a gap. */
    static Strip space(double gap) {
        return new Strip(gap, 0, false, null, (surface, top) -> {});
    }
}
