package org.starstep.ui;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import org.starstep.render.Face;

/** Starts JavaFX. It is no {@code Application} itself, because the JVM refuses one of those from a plain jar. */
public final class Launcher {
    /** Held here because a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Shows the window with any files, and returns the exit status once it has closed. */
    public static int run(String... files) {
        // The painter uses Java2D without a display; on macOS its toolkit would otherwise fight with JavaFX's.
        System.setProperty("java.awt.headless", "true");
        // JavaFX warns whenever it is loaded from the class path, as it must be in a single jar.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        quietenUnsafeWarning();
        Thread fonts = new Thread(() -> {
            for (Face face : Face.values()) {
                face.width("0", 1);
            }
        });
        fonts.setDaemon(true);
        fonts.start();
        try {
            Application.launch(StarstepApp.class, files);
            return 0;
        } catch (UnsupportedOperationException e) {
            System.err.println("The window cannot open: " + e.getMessage()
                    + ". It needs a display and, on Linux, GTK 3. The subcommands need neither: see starstep --help.");
            return 2;
        }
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
