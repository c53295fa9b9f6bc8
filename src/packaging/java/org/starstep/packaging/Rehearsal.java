package org.starstep.packaging;

import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Window;
import org.starstep.Main;
import org.starstep.cli.Cli;

/** Solves a map and opens the window without a display, so that the JVM can list the classes that this loads. */
public final class Rehearsal {
    private static final int SECONDS_SHOWN = 5;

    private Rehearsal() {}

    /** The argument is a data folder to use in place of the user's. */
    public static void main(String[] args) {
        System.setProperty("starstep.data", args[0]);
        System.setProperty("glass.platform", "Monocle");
        System.setProperty("monocle.platform", "Headless");
        System.setProperty("headless.geometry", "1600x1000-32");
        System.setProperty("prism.order", "sw");
        Cli.run(new String[] {"solve", "maps/walkthrough.grid"}, file -> {});
        Cli.run(new String[] {"solve", "maps/walkthrough.grid", "--json"}, file -> {});
        Window.getWindows()
                .subscribe(() -> Executors.newSingleThreadScheduledExecutor()
                        .schedule(Platform::exit, SECONDS_SHOWN, TimeUnit.SECONDS));
        Main.main(new String[0]);
    }
}
