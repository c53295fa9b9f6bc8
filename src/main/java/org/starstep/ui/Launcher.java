package org.starstep.ui;

import java.awt.Rectangle;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import org.starstep.io.Gallery;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.PixelSurface;
import org.starstep.render.Theme;
import org.starstep.render.Viewport;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.Jobs;

/** Starts JavaFX. It is no {@code Application} itself, because the JVM refuses one of those from a plain jar. */
public final class Launcher {
    /** Held here because a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final Rectangle SAMPLE = new Rectangle(400, 400);

    private Launcher() {}

    /** Shows the window with any files, and returns the exit status once it has closed. */
    public static int run(String... files) {
        // The painter uses Java2D without a display; on macOS its toolkit would otherwise fight with JavaFX's.
        System.setProperty("java.awt.headless", "true");
        // JavaFX warns whenever it is loaded from the class path, as it must be in a single jar.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        quietenUnsafeWarning();
        Jobs.daemons("Starstep launch").newThread(Launcher::loadPainter).start();
        try {
            Application.launch(StarstepApp.class, files);
            return 0;
        } catch (UnsupportedOperationException e) {
            System.err.println("The window cannot open: " + e.getMessage()
                    + ". It needs a display and, on Linux, GTK 3. The subcommands need neither: see starstep --help.");
            return 2;
        }
    }

    /** Loads the fonts and the classes of the first picture while JavaFX starts. */
    private static void loadPainter() {
        Scenario sample = Gallery.walkthrough();
        MapPainter.paint(
                new PixelSurface(SAMPLE.width, SAMPLE.height),
                new Viewport(Extent.of(sample), Camera.FIT, SAMPLE, 1, true),
                MapPicture.bare(sample, Theme.LIGHT.palette()));
    }

    /**
     * From JDK 24 on, the first shape that JavaFX 21 draws sets off four lines about {@code sun.misc.Unsafe}. A jar cannot
     * carry the option that turns them off, so they are marked as already printed.
     */
    private static void quietenUnsafeWarning() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            JAVAFX_LOG.log(Level.FINE, "This JDK has no such warning, or keeps it.", e);
        }
    }
}
