package org.starstep.ui.panel;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Listing;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;

/**
 * A table of nodes with their values and parent. All its rows change with every frame of playback, so it keeps a few
 * rows of text and rewrites them; a {@code TableView} would rebuild its cells.
 */
final class NodeTable extends Region {
    private static final double ROW_HEIGHT = 30;
    private static final double HEADER_HEIGHT = 26;

    private final Look look;
    private final ObjectProperty<@Nullable Integer> pointed;
    private final NodeRow header = Parts.styled(new NodeRow(), "header");
    private final List<NodeRow> rows = new ArrayList<>();
    private final ScrollBar bar = new ScrollBar();
    private final Label empty = Parts.label("", "muted");
    private @Nullable Playhead playhead;
    private Listing nodes = Listing.NONE;
    private List<String> names = List.of();
    private int visibleRows;
    private int chosen = -1;

    NodeTable(Look look, ObjectProperty<@Nullable Integer> pointed) {
        this.look = look;
        this.pointed = pointed;
        getStyleClass().add("node-table");
        setId("table");
        setFocusTraversable(true);

        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(1);
        bar.setAccessibleText("Scroll the table");
        bar.valueProperty().addListener((property, before, now) -> refresh());
        getChildren().addAll(header, bar, empty);
        setOnScroll(event -> scrollTo(bar.getValue() - event.getDeltaY() / (ROW_HEIGHT / 2)));
        setOnKeyPressed(this::choose);
        setOnMouseExited(event -> pointed.set(null));
        pointed.addListener((property, before, now) -> rows.forEach(row -> row.markIf(now)));
    }

    void show(@Nullable Playhead newPlayhead, Listing newNodes, String name, List<String> columns) {
        playhead = newPlayhead;
        names = List.of(Words.capitalised(noun()), columns.get(0), columns.get(1), columns.get(2), "Parent");
        header.show(null, "", names, names);
        nodes = newNodes;
        setAccessibleText(name + ", " + Words.counted(nodes.size(), noun()));
        empty.setText(
                name.equals("expanded")
                        ? "Nothing has been expanded."
                        : "The " + name + (name.endsWith("s") ? " are" : " is") + " empty.");
        empty.setVisible(nodes.size() == 0 && playhead != null);
        refresh();
    }

    private String noun() {
        return playhead == null ? "cell" : playhead.recording().scenario().noun();
    }

    void scrollTo(double row) {
        bar.setValue(Math.max(0, Math.min(row, bar.getMax())));
    }

    private void choose(KeyEvent event) {
        int move = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
        if (move != 0 && nodes.size() > 0 && visibleRows > 0) {
            chosen = Math.max(0, Math.min(chosen + move, nodes.size() - 1));
            scrollTo(Math.max(chosen - visibleRows + 1, Math.min(bar.getValue(), chosen)));
            NodeRow row = rows.get(chosen - (int) Math.round(bar.getValue()));
            pointed.set(row.node());
            setAccessibleHelp(row.getAccessibleText());
            event.consume();
        }
    }

    private void refresh() {
        int hidden = Math.max(0, nodes.size() - visibleRows);
        bar.setVisible(hidden > 0);
        bar.setMax(hidden);
        bar.setVisibleAmount((double) hidden * visibleRows / Math.max(1, nodes.size()));
        bar.setBlockIncrement(visibleRows);
        int first = (int) Math.round(Math.min(bar.getValue(), hidden));
        for (int i = 0; i < rows.size(); i++) {
            NodeRow row = rows.get(i);
            row.setVisible(playhead != null && i < visibleRows && first + i < nodes.size());
            if (playhead != null && row.isVisible()) {
                fill(row, playhead, first + i);
                row.markIf(pointed.get());
            }
        }
        NodeRow.align(header, rows);
    }

    private void fill(NodeRow row, Playhead at, int index) {
        Listing.Entry entry = nodes.get(index);
        row.show(entry.node(), index == 0 ? nodes.firstMark() : "", at.guide().row(at, entry, "–"), names);
    }

    @Override
    protected void layoutChildren() {
        double rowHeight = snapSizeY(ROW_HEIGHT * look.scale().get());
        double top = snapSizeY(HEADER_HEIGHT * look.scale().get());
        int room = Math.max(0, (int) ((getHeight() - top) / rowHeight));
        while (rows.size() < room) {
            NodeRow row = new NodeRow();
            row.setOnMouseEntered(event -> pointed.set(row.node()));
            rows.add(row);
            getChildren().add(row);
            row.applyCss();
        }
        header.resizeRelocate(0, 0, getWidth(), top);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).resizeRelocate(0, top + i * rowHeight, getWidth(), rowHeight);
        }
        bar.resizeRelocate(getWidth() + 3, top, bar.prefWidth(-1), room * rowHeight);
        empty.resizeRelocate(0, top, getWidth(), 1.4 * rowHeight);
        if (room != visibleRows) {
            visibleRows = room;
            refresh();
        } else {
            NodeRow.align(header, rows);
        }
    }

    @Override
    protected double computePrefHeight(double width) {
        return (HEADER_HEIGHT + 3 * ROW_HEIGHT) * look.scale().get();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }
}
