package org.starstep.ui.export;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Words;
import org.starstep.export.Export;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.Pixels;
import org.starstep.ui.model.Jobs;

/** Shows any picture of an export, or the beginning of its table, and says what will be written. */
final class ExportPreview {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    /** Twice the size on screen, which keeps it sharp at any scaling. */
    private static final int PIXELS_WIDE = 1280;

    private static final int PIXELS_HIGH = 840;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Jobs.daemons("Starstep preview"));
    private final ImageView picture = Parts.named(new ImageView(), "export-picture", "Preview");
    private final TextArea table = Parts.named(new TextArea(), "export-table", "Preview of the table");
    private final Slider slider = Parts.named(new Slider(), "export-slider", "Picture to preview");
    private final Label position = new Label();
    private final HBox scrubber = Parts.styled(new HBox(slider, position), "scrubber");
    private final Label summary = Parts.paragraph("", "summary");
    private final VBox view;
    private @Nullable Export export;
    private @Nullable Task<?> drawing;
    private int index;

    /** The slider starts at a share of the run. */
    ExportPreview(double share) {
        StackPane stage = Parts.styled(new StackPane(picture, table), "stage");
        picture.setPreserveRatio(true);
        picture.fitWidthProperty().bind(stage.widthProperty().subtract(2));
        picture.fitHeightProperty().bind(stage.heightProperty().subtract(2));
        table.setEditable(false);
        summary.setId("export-summary");
        slider.setMax(1);
        slider.setValue(share);
        slider.valueProperty().subscribe(() -> {
            if (export != null && indexIn(export) != index) {
                draw(export);
            }
        });
        HBox.setHgrow(slider, Priority.ALWAYS);
        view = Parts.styled(new VBox(stage, scrubber, summary), "export-preview");
    }

    Node view() {
        return view;
    }

    void show(Export shown) {
        export = shown;
        boolean isTable = shown.format().isTable();
        picture.setVisible(!isTable);
        table.setVisible(isTable);
        Parts.setShown(scrubber, !isTable && shown.pictureCount() > 1);
        slider.setBlockIncrement(1.0 / Math.max(1, shown.pictureCount() - 1));
        say(describe(shown) + " " + String.join(" ", shown.notices()), false);
        draw(shown);
    }

    /** Dims the last preview, and says why there is no new one. */
    void refuse(String reason) {
        export = null;
        say(reason, true);
    }

    void close() {
        if (drawing != null) {
            drawing.cancel();
        }
        thread.shutdownNow();
    }

    private void say(String text, boolean refused) {
        summary.setText(text.strip());
        summary.pseudoClassStateChanged(REFUSED, refused);
        picture.setOpacity(refused ? 0.35 : 1);
        table.setDisable(refused);
    }

    private static String describe(Export export) {
        String steps = StringUtils.capitalize(export.contents());
        return switch (export.format()) {
            case PNG_SERIES, SVG_SERIES ->
                Words.counted(export.pictureCount(), "file") + ", each named with the number of its step.";
            case PDF, HANDOUT -> steps + " on " + Words.counted(export.pictureCount(), "page") + ".";
            case TIKZ, BEAMER -> steps + ". LaTeX sets the text in its own font.";
            default -> steps + " in one ." + export.format().extension() + " file.";
        };
    }

    private int indexIn(Export shown) {
        return (int) Math.round(slider.getValue() * (shown.pictureCount() - 1));
    }

    private void draw(Export shown) {
        int wanted = indexIn(shown);
        index = wanted;
        position.setText(Words.number(wanted + 1L) + " of " + Words.number(shown.pictureCount()));
        if (shown.format().isTable()) {
            prepare(shown::tablePreview, table::setText);
        } else {
            prepare(() -> Pixels.toImage(shown.preview(wanted, PIXELS_WIDE, PIXELS_HIGH)), picture::setImage);
        }
    }

    /** Works off the JavaFX thread, and gives up the preview before. */
    private <T> void prepare(Callable<T> work, Consumer<T> then) {
        if (drawing != null) {
            drawing.cancel();
        }
        Task<T> task = Jobs.task("Previewing", work);
        task.setOnSucceeded(event -> then.accept(task.getValue()));
        task.setOnFailed(event -> say(Jobs.explain(task.getException()), true));
        drawing = task;
        thread.execute(task);
    }
}
