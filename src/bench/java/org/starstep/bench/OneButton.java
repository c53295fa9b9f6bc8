package org.starstep.bench;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The least that a JavaFX window does, as the yardstick of a launch. */
public final class OneButton {
    static final int COLOUR = 0xFF12AB34;

    private static final int SIDE = 400;

    private OneButton() {}

    /** A class of its own, because the JVM refuses to start an {@code Application} from the class path. */
    public static final class App extends Application {
        @Override
        public void start(Stage stage) {
            Button button = new Button("One button");
            button.setPrefSize(SIDE, SIDE);
            button.setStyle(
                    "-fx-background-color: #" + Integer.toHexString(COLOUR).substring(2));
            stage.setScene(new Scene(new StackPane(button)));
            stage.setMinWidth(SIDE);
            stage.setMinHeight(SIDE);
            stage.show();
        }
    }

    public static void main(String[] args) {
        Application.launch(App.class);
    }
}
