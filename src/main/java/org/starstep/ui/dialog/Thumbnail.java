package org.starstep.ui.dialog;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.concurrent.Task;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.render.MapPicture;
import org.starstep.render.Palette;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.Pixels;
import org.starstep.ui.model.Jobs;

/** A small picture of a map with its finished search, made in the background. */
public final class Thumbnail extends StackPane {
    private static final ExecutorService PAINTER =
            Executors.newSingleThreadExecutor(Jobs.daemons("Starstep thumbnails"));

    /** A larger map is shown without a search. */
    private static final int MOST_SEARCHED_CELLS = 1 << 18;

    /** Lines and markers are finer than in the window. */
    private static final double FINENESS = 0.7;

    private final Look look;
    private final ImageView view = new ImageView();
    private final Label problem = Parts.paragraph("", "problem");
    private @Nullable Task<Image> painting;

    public Thumbnail(Look look, double width, double height) {
        this.look = look;
        getStyleClass().add("thumbnail");
        view.setFitWidth(Math.rint(width * look.scale().get()));
        view.setFitHeight(Math.rint(height * look.scale().get()));
        setMinSize(view.getFitWidth(), view.getFitHeight());
        setPrefSize(view.getFitWidth(), view.getFitHeight());
        setMaxSize(view.getFitWidth(), view.getFitHeight());
        getChildren().addAll(view, problem);
        // All thumbnails share one thread, so those of a closed dialog must not keep it.
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .addListener((property, before, showing) -> {
                    if (!showing) {
                        cancel();
                    }
                });
    }

    /** Shows a map once it has been made, in place of any that is still being made. */
    public void show(Callable<Scenario> map) {
        cancel();
        double ratio = Screen.getPrimary().getOutputScaleX();
        int width = (int) (view.getFitWidth() * ratio);
        int height = (int) (view.getFitHeight() * ratio);
        double scale = FINENESS * ratio * look.scale().get();
        Palette palette = look.palette();
        Task<Image> task = Jobs.task("", () -> Pixels.thumbnail(picture(map.call(), palette), width, height, scale));
        task.setOnSucceeded(event -> finish(task.getValue(), ""));
        task.setOnFailed(event -> finish(null, Jobs.explain(task.getException())));
        painting = task;
        PAINTER.execute(task);
    }

    private void cancel() {
        if (painting != null) {
            painting.cancel();
        }
    }

    private void finish(@Nullable Image image, String text) {
        view.setImage(image);
        problem.setText(text);
    }

    private static MapPicture picture(Scenario map, Palette palette) {
        boolean small = map.board().nodeCount() <= MOST_SEARCHED_CELLS;
        Playhead end = small ? new Playhead(map.record(), Integer.MAX_VALUE) : null;
        return new MapPicture(map, end, palette, false, false, null, null);
    }
}
