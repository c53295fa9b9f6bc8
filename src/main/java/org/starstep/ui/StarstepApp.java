package org.starstep.ui;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import org.starstep.ui.kit.FilePicker;
import org.starstep.ui.store.UserData;

/** The JavaFX application. Its one argument, if it has one, is a file to open. */
public final class StarstepApp extends Application {
    @Override
    public void start(Stage stage) {
        Entrance entrance = new Entrance(stage, UserData.defaultFolder());
        if (getParameters().getRaw().isEmpty()) {
            entrance.showMapThen(() -> furnish(entrance));
        } else {
            // The map of last time is not the one that was asked for.
            furnish(entrance);
        }
    }

    private void furnish(Entrance entrance) {
        MainWindow window = new MainWindow(entrance, new FilePicker.Native());
        Thread.setDefaultUncaughtExceptionHandler(window::recover);
        Runtime.getRuntime().addShutdownHook(new Thread(window::flush));
        getParameters().getRaw().forEach(file -> window.open(Path.of(file)));
    }
}
