package org.starstep.ui.lab;

import java.util.List;
import java.util.Objects;
import javafx.animation.FadeTransition;
import javafx.animation.PauseTransition;
import javafx.concurrent.Task;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.starstep.lab.Curve;
import org.starstep.lab.Observation;
import org.starstep.lab.Preset;
import org.starstep.lab.Report;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.WindowSize;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.panel.Toasts;

/** The lab, in a window of its own beside the main one. It is built when it is first shown, and keeps its state. */
public final class LabWindow {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");

    private static final Duration PATIENCE = Duration.millis(150);

    /** The lab stays in front this long, or the second half of a double click would draw a wall on the map. */
    private static final Duration DOUBLE_CLICK = Duration.millis(400);

    private final PauseTransition leaving = new PauseTransition(DOUBLE_CLICK);
    private final Workspace workspace;
    private final Dialogs mainDialogs;
    private final Notices notices = new Notices();
    private final Jobs jobs = new Jobs(notices);
    private final LabSession session = new LabSession(jobs, notices);
    private @Nullable Stage stage;
    private @Nullable ExperimentForm form;

    public LabWindow(Workspace workspace, Dialogs mainDialogs) {
        this.workspace = workspace;
        this.mainDialogs = mainDialogs;
    }

    public void show() {
        workspace.timeline().pause();
        if (stage == null) {
            stage = build();
        }
        if (!stage.isShowing()) {
            Window main = mainDialogs.owner();
            WindowSize.holdWhileOpening(stage, main.getWidth(), main.getHeight());
            stage.setX(main.getX());
            stage.setY(main.getY());
            stage.setWidth(main.getWidth());
            stage.setHeight(main.getHeight());
            stage.show();
        }
        raise(stage);
    }

    /** Shows it with one of the ready-made experiments. */
    public void show(Preset preset) {
        show();
        Objects.requireNonNull(form).choose(preset);
    }

    private static void raise(Window window) {
        if (window instanceof Stage raised) {
            raised.setIconified(false);
            raised.toFront();
        }
        window.requestFocus();
    }

    /** It has no owner, or the main window could not come in front of it. */
    private Stage build() {
        Stage built = new Stage();
        built.setTitle("Lab – Starstep");
        built.getIcons().setAll(Look.icon());
        Look look = new Look(mainDialogs.look().theme().get());
        look.theme().bind(mainDialogs.look().theme());
        ResultsView results = new ResultsView(session.results(), look, this::open);
        dimWhileStale(results);
        form = new ExperimentForm(session, look, workspace.document());
        LabSaving saving = new LabSaving(session, jobs, notices, mainDialogs.of(built, look), results::view);
        Command close = new Command("lab-close", "Close the lab", built::hide).keys("Shortcut+W");
        Scene scene = new Scene(layout(form, results, saving));
        look.follow(scene);
        List<Command> commands = List.of(saving.report(), close, new Command("", "", this::escape).keys("Esc"));
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> commands.stream()
                        .filter(command -> command.matches(event))
                        .forEach(Command::run));
        built.setScene(scene);
        built.setOnShowing(event -> Objects.requireNonNull(form).submit());
        built.setOnHidden(event -> session.abandon());
        mainDialogs.owner().addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            built.hide();
            jobs.close();
        });
        return built;
    }

    private Parent layout(ExperimentForm form, ResultsView results, LabSaving saving) {
        Label title = Parts.label("", "lab-title");
        title.textProperty().bind(session.results().map(shown -> Report.usualTitle(shown.experiment())));
        HBox header = Parts.styled(new HBox(title, Parts.spacer()), "header", "lab-header");
        header.getChildren().addAll(saving.buttons());
        ScrollPane choices = Parts.styled(new ScrollPane(form), "lab-choices");
        choices.setFitToWidth(true);
        choices.setFocusTraversable(false);
        BorderPane root = new BorderPane();
        root.setLeft(choices);
        Toasts toasts = new Toasts(jobs, notices);
        session.stale().subscribe(stale -> toasts.pseudoClassStateChanged(STALE, stale));
        root.setCenter(new StackPane(results, toasts));
        root.setTop(header);
        root.getStylesheets()
                .add(Objects.requireNonNull(LabWindow.class.getResource("/org/starstep/assets/lab.css"))
                        .toExternalForm());
        return root;
    }

    /** Most runs are over before the dimming begins, so typing does not flicker. */
    private void dimWhileStale(ResultsView results) {
        FadeTransition dimming = new FadeTransition(PATIENCE, results);
        dimming.setDelay(PATIENCE);
        dimming.setToValue(0.2);
        session.stale().subscribe(stale -> {
            results.setMouseTransparent(stale);
            dimming.stop();
            results.setOpacity(1);
            if (stale) {
                dimming.play();
            }
        });
    }

    private void escape() {
        List.copyOf(jobs.slow()).forEach(Task::cancel);
    }

    /** Makes the map of a run again, and shows it in the main window at its first step. */
    private void open(Curve curve, Observation run) {
        if (session.stale().get()) {
            return;
        }
        jobs.run("Opening the run", "", () -> curve.scenario(run.trial()), scenario -> {
            leaving.setOnFinished(event -> showInMainWindow(scenario));
            leaving.playFromStart();
        });
    }

    private void showInMainWindow(Scenario scenario) {
        workspace.notices().dismiss();
        workspace.document().open("Open " + scenario.title(), OpenMap.example(scenario));
        // A notice about unsaved work matters more.
        if (workspace.notices().current().getValue() == null) {
            workspace.notices().confirm("The Lab button takes you back to the experiment.");
        }
        raise(mainDialogs.owner());
    }
}
