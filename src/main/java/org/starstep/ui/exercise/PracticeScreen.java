package org.starstep.ui.exercise;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.starstep.lesson.exercise.ExerciseSet;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.MapKind;
import org.starstep.lesson.exercise.Practice;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.panel.Toasts;

/** Practice. It takes the place of all else in the window, where the timeline and the tables would tell the answers. */
final class PracticeScreen {
    private final Stage stage;
    private final Scene before;
    private final Look lookBefore;
    private final Notices notices = new Notices();
    private final Jobs jobs = new Jobs(notices);
    private final Look look;
    private final ComboBox<Practice.Level> level = Parts.named(new ComboBox<>(), "practice-level", "Level");
    private final Label title = Parts.label("", "practice-title");
    private final Command hint = new Command("practice-hint", "Give a hint", () -> act(Practice::hint)).keys("H");
    private final Command again =
            new Command("practice-again", "Start this exercise again", this::restart).keys("Shortcut+R");
    private final Command another =
            new Command("practice-new", "A new exercise like this", this::another).keys("Shortcut+N");
    private final Command leave = new Command("practice-leave", "Leave practice", this::leave).keys("Esc");
    private final PracticeMap map;
    private final PracticeSide side = new PracticeSide(this::choose);
    private final PracticePrompt prompt =
            new PracticePrompt(texts -> act(round -> round.enter(texts)), hint.button("Hint"));
    private final Scenario model;
    private Practice practice;

    /** An exercise, and why it is not the map that was open. */
    private record Start(HandTrace trace, String excuse) {}

    private PracticeScreen(Dialogs dialogs, Scenario model, HandTrace first) {
        this.model = model;
        stage = (Stage) dialogs.owner();
        lookBefore = dialogs.look();
        before = stage.getScene();
        look = new Look(dialogs.look().theme().get());
        practice = new Practice(first, Practice.Level.CHOOSE);
        map = new PracticeMap(practice, look, this::choose);
    }

    /** Practises on the open map or, if that is too large to search by hand, on a new one under the same rules. */
    static void show(Workspace workspace, Dialogs dialogs) {
        Scenario scenario = workspace.document().scenario();
        Scene asking = dialogs.owner().getScene();
        workspace.jobs().run("Preparing the exercise", "", () -> start(scenario), start -> {
            if (asking.getWindow() != null) {
                new PracticeScreen(dialogs, scenario, start.trace).open(start.excuse);
            }
        });
    }

    private static Start start(Scenario scenario) {
        try {
            return new Start(HandTrace.of(scenario), "");
        } catch (IllegalArgumentException e) {
            return new Start(drawLike(scenario), e.getMessage() + " Here is a smaller exercise under the same rules.");
        }
    }

    private static HandTrace drawLike(Scenario scenario) {
        long seed = ThreadLocalRandom.current().nextLong();
        return new ExerciseSet(MapKind.like(scenario), scenario.settings(), Set.of(), 0, 1, seed)
                .draw()
                .get(0);
    }

    private void open(String excuse) {
        level.getItems().setAll(Practice.Level.values());
        level.setConverter(Parts.naming(
                each -> each == Practice.Level.CHOOSE ? "Easier: choose" : "Harder: choose and calculate"));
        level.setValue(Practice.Level.CHOOSE);
        level.setMinWidth(Region.USE_PREF_SIZE);
        level.valueProperty().subscribe(this::restart);
        BorderPane root = new BorderPane();
        root.setCenter(Parts.styled(new StackPane(map, new Toasts(jobs, notices)), "map-area"));
        root.setRight(side);
        root.setBottom(prompt);
        root.setTop(Parts.styled(
                new HBox(
                        title,
                        Parts.spacer(),
                        level,
                        again.button("Start again"),
                        another.button("New exercise"),
                        leave.button("Leave")),
                "header",
                "practice-header"));
        root.getStylesheets().add(ExerciseCommands.STYLESHEET);
        Scene scene = new Scene(root, before.getWidth(), before.getHeight());
        look.follow(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        // The key for a hint also works in a field, and must not be typed there.
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().equalsIgnoreCase("h")) {
                event.consume();
            }
        });
        stage.setScene(scene);
        // JavaFX forgets the styles of a scene that leaves the stage, but goes on updating it.
        lookBefore.style(before);
        refresh();
        if (!excuse.isEmpty()) {
            notices.tell(excuse, null);
        }
    }

    private void press(KeyEvent event) {
        for (Command command : List.of(hint, again, another, leave)) {
            if (command.matches(event) && !level.isShowing()) {
                command.run();
                event.consume();
            }
        }
    }

    private void choose(int node) {
        act(round -> round.choose(node));
    }

    private void act(Consumer<Practice> move) {
        notices.dismiss();
        move.accept(practice);
        refresh();
    }

    private void restart() {
        begin(practice.trace());
    }

    private void another() {
        jobs.run("Making an exercise", "", () -> drawLike(model), this::begin);
    }

    private void begin(HandTrace trace) {
        practice = new Practice(trace, level.getValue());
        refresh();
    }

    private void refresh() {
        Scenario scenario = practice.trace().scenario();
        boolean own = scenario.board().equals(model.board()) && !model.title().isEmpty();
        title.setText("Practise " + scenario.settings().algorithm().label() + (own ? ": " + model.title() : ""));
        hint.disabled().set(practice.isOver());
        map.show(practice);
        side.show(practice);
        prompt.show(practice);
        if (practice.neighbour().isPresent()) {
            prompt.focus(practice.rightValues());
        } else {
            map.requestFocus();
        }
    }

    private void leave() {
        List.copyOf(jobs.slow()).forEach(Task::cancel);
        stage.setScene(before);
        lookBefore.style(before);
        jobs.close();
    }
}
