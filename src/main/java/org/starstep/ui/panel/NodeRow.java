package org.starstep.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.starstep.render.Face;
import org.starstep.ui.kit.Parts;

/** One row of a {@link NodeTable}: a cell at the left, and four columns that end at common edges. */
final class NodeRow extends Region {
    private static final PseudoClass FIRST = PseudoClass.getPseudoClass("first");
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
    private static final List<String> COLUMNS = List.of("cell", "g", "h", "f", "parent");

    /** Where each column ends when its text is short, as a share of the width. */
    private static final double[] EDGES = {0, 0.48, 0.6, 0.73, 1};

    private static final double PADDING = 8;
    private static final double LEAST_GAP = 9;

    private final List<Text> texts = new ArrayList<>();
    private final Text mark = Parts.styled(new Text(), "mark");
    private final Group content = new Group(mark);
    private @Nullable Integer node;
    private double typeScale = 1;

    NodeRow() {
        getStyleClass().add("node-row");
        setAccessibleRole(AccessibleRole.TEXT);
        setManaged(false);
        COLUMNS.forEach(column -> texts.add(Parts.styled(new Text(), "column", column + "-column")));
        content.getChildren().addAll(texts);
        content.setManaged(false);
        getChildren().add(content);
    }

    @Nullable
    Integer node() {
        return node;
    }

    void show(@Nullable Integer shown, String markText, List<String> values, List<String> names) {
        node = shown;
        for (int i = 0; i < values.size(); i++) {
            texts.get(i).setText(values.get(i));
        }
        mark.setText(markText);
        pseudoClassStateChanged(FIRST, !markText.isEmpty());
        setAccessibleText(IntStream.range(1, values.size())
                .filter(i -> !names.get(i).isEmpty())
                .mapToObj(i -> names.get(i).toLowerCase(Locale.ROOT) + " " + values.get(i))
                .collect(Collectors.joining(", ", values.get(0) + ": ", "")));
    }

    void markIf(@Nullable Integer pointed) {
        pseudoClassStateChanged(POINTED, pointed != null && pointed.equals(node));
    }

    /** Lines the columns up. Long values get the room that they need, and all rows shrink if that is too much. */
    static void align(NodeRow header, List<NodeRow> rows) {
        List<NodeRow> shown = rows.stream().filter(NodeRow::isVisible).toList();
        double[] widths = new double[COLUMNS.size()];
        for (NodeRow row : Stream.concat(Stream.of(header), shown.stream()).toList()) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], width(row.texts.get(i)) / row.typeScale);
            }
        }
        double room = header.getWidth() - 2 * PADDING;
        double needed = LEAST_GAP * (widths.length - 1);
        for (double width : widths) {
            needed += width;
        }
        // In coarse steps, so that the size does not quiver during playback.
        double scale = Math.min(1, Math.max(0.1, Math.floor(10 * room / needed) / 10));
        double[] edges = new double[widths.length];
        edges[edges.length - 1] = room;
        for (int i = edges.length - 2; i > 0; i--) {
            edges[i] = Math.min(EDGES[i] * room, edges[i + 1] - scale * (widths[i + 1] + LEAST_GAP));
        }
        edges[0] = scale * widths[0];
        for (int i = 1; i < edges.length - 1; i++) {
            edges[i] = Math.max(edges[i], edges[i - 1] + scale * (widths[i] + LEAST_GAP));
        }
        header.place(edges, 1);
        shown.forEach(row -> row.place(edges, scale));
    }

    private void place(double[] edges, double scale) {
        // Under a transform, JavaFX would draw each letter as an outline, which takes several times as long.
        if (scale != typeScale) {
            typeScale = scale;
            content.setStyle("-fx-font-size: " + scale + "em;");
            content.applyCss();
        }
        content.setLayoutX(PADDING);
        content.setLayoutY(Math.rint(
                (getHeight() + Face.CAP_HEIGHT * texts.get(0).getFont().getSize()) / 2));
        for (int i = 1; i < texts.size(); i++) {
            texts.get(i).setX(Math.rint(edges[i] - width(texts.get(i))));
        }
        mark.setX(Math.rint(width(texts.get(0)) + LEAST_GAP));
        mark.setVisible(mark.getX() + width(mark) + LEAST_GAP
                < texts.stream()
                        .skip(1)
                        .filter(text -> !text.getText().isEmpty())
                        .mapToDouble(Text::getX)
                        .min()
                        .orElse(0));
    }

    private static double width(Text text) {
        return text.getLayoutBounds().getWidth();
    }
}
