package org.starstep.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.util.Duration;
import org.starstep.explain.Playhead;
import org.starstep.io.EnumNames;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/** The whole window, with what presenting lays over it. What presenting takes away is left to the stylesheet. */
public final class Theatre extends StackPane {
    static final String STYLESHEET = Objects.requireNonNull(
                    Theatre.class.getResource("/org/starstep/assets/lesson.css"))
            .toExternalForm();

    private static final Duration LINGER = Duration.seconds(2.5);
    private static final double HALO_EMS = 1.6;

    private final Presenter presenter;

    /** A binding stops when nothing holds it. */
    private final List<ObservableValue<Boolean>> states = new ArrayList<>();

    /** {@code values} is whether the map shows f, g and h, and the controls come up when the mouse moves. */
    public Theatre(Node window, Node map, Look look, Presenter presenter, BooleanProperty values, List<Node> controls) {
        this.presenter = presenter;
        getStylesheets().add(STYLESHEET);
        state("presenting", presenter.presenting());
        state("asking", presenter.presenting().and(values.not()));
        for (Presenter.Panel panel : Presenter.Panel.values()) {
            state(
                    "without-" + EnumNames.key(panel),
                    presenter.presenting().and(presenter.shows(panel).not()));
        }
        getChildren().addAll(window, bar(controls), halo(map, look), curtain());
    }

    /** The lesson beside the side area. Each takes room only while it is wanted. */
    public static Node wings(
            Node sideArea, Node lesson, Presenter presenter, LessonSession session, ObservableValue<Boolean> wanted) {
        HBox wings = new HBox(sideArea);
        Runnable arrange = () -> {
            boolean inLesson = session.isOpen().getValue();
            boolean presenting = presenter.presenting().get();
            boolean chosen = Stream.of(Presenter.Panel.values())
                    .anyMatch(panel ->
                            panel.isInSideArea() && presenter.shows(panel).get());
            Parts.setShown(
                    lesson,
                    inLesson
                            && (!presenting
                                    || presenter.shows(Presenter.Panel.TEXT).get()));
            if (!inLesson) {
                wings.getChildren().remove(lesson);
            } else if (lesson.getParent() == null) {
                wings.getChildren().add(lesson);
            }
            Parts.setShown(sideArea, presenting ? chosen : !inLesson || wanted.getValue());
        };
        Stream.concat(
                        Stream.of(Presenter.Panel.values()).map(presenter::shows),
                        Stream.of(presenter.presenting(), session.isOpen(), wanted))
                .forEach(input -> input.subscribe(now -> arrange.run()));
        return wings;
    }

    /** The narration, or a question in its place while the values are hidden. */
    public static Node asking(Node narration, Workspace workspace) {
        Label question = Parts.label("", "question-to-room");
        question.setId("question");
        Timeline timeline = workspace.timeline();
        timeline.watch(() -> question.setText(
                Optional.ofNullable(timeline.playhead())
                                .filter(Playhead::showsOutcome)
                                .isPresent()
                        ? "The search has ended. What did it find?"
                        : "Which " + timeline.scenario().noun() + " is taken next, and why?"));
        StackPane.setAlignment(question, Pos.CENTER_LEFT);
        return new StackPane(narration, question);
    }

    private void state(String name, ObservableValue<Boolean> condition) {
        states.add(condition);
        condition.subscribe(now -> pseudoClassStateChanged(PseudoClass.getPseudoClass(name), now));
    }

    private Node bar(List<Node> controls) {
        HBox bar = Parts.styled(new HBox(), "presenter-bar");
        bar.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        bar.setMinWidth(0);
        bar.setVisible(false);
        setAlignment(bar, Pos.TOP_CENTER);
        PauseTransition linger = new PauseTransition(LINGER);
        linger.setOnFinished(event -> bar.setVisible(presenter.presenting().get() && bar.isHover()));
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            // A lecturer who points at the map is not reaching for the controls.
            if (presenter.presenting().get() && (!presenter.pointer().get() || event.getY() < 2 * bar.getHeight())) {
                bar.setVisible(true);
                linger.playFromStart();
            }
        });
        presenter.presenting().subscribe(now -> {
            bar.setVisible(false);
            bar.getChildren().setAll(now ? controls : List.of());
        });
        return bar;
    }

    private Node halo(Node map, Look look) {
        Circle halo = Parts.styled(new Circle(), "halo");
        halo.setId("halo");
        halo.setManaged(false);
        halo.setMouseTransparent(true);
        halo.visibleProperty().bind(presenter.pointer());
        look.scale().subscribe(now -> halo.setRadius(HALO_EMS * look.em()));
        addEventFilter(MouseEvent.ANY, event -> {
            halo.setCenterX(event.getSceneX());
            halo.setCenterY(event.getSceneY());
        });
        map.mouseTransparentProperty().bind(presenter.pointer());
        return halo;
    }

    /** Any key or click lifts it, and does nothing else. */
    private Node curtain() {
        Region curtain = Parts.styled(new Region(), "curtain");
        curtain.setId("curtain");
        curtain.setCursor(Cursor.NONE);
        curtain.visibleProperty().bind(presenter.blank());
        curtain.setOnMouseClicked(event -> presenter.blank().set(false));
        sceneProperty().flatMap(Scene::windowProperty).subscribe(window -> {
            if (window != null) {
                window.addEventFilter(KeyEvent.ANY, this::liftCurtain);
            }
        });
        return curtain;
    }

    private void liftCurtain(KeyEvent event) {
        if (presenter.blank().get()) {
            event.consume();
            presenter
                    .blank()
                    .set(event.getEventType() != KeyEvent.KEY_PRESSED
                            || event.getCode().isModifierKey());
        }
    }
}
