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
        MainWindow window = new MainWindow(stage, UserData.defaultFolder(), new FilePicker.Native());
        Thread.setDefaultUncaughtExceptionHandler(window::recover);
        Runtime.getRuntime().addShutdownHook(new Thread(window::flush));
        getParameters().getRaw().forEach(file -> window.open(Path.of(file)));
    }
}
