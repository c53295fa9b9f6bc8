package org.starstep.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.io.EnumNames;
import org.starstep.lesson.HeapReplay;
import org.starstep.scenario.Recording;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Workspace;

/** The open set drawn as a binary heap, with the operations of this step. */
final class HeapPanel extends VBox implements LivePanel {
    private static final PseudoClass MOVED = PseudoClass.getPseudoClass("moved");
    private static final int LEVELS = 4;
    private static final int PLACES = (1 << LEVELS) - 1;
    private static final int MOST_TOLD = 5;

    private final Workspace workspace;
    private final List<Slot> slots = new ArrayList<>();
    private final ProseView size = new ProseView("muted");
    private final ProseView operations = new ProseView("heap-operations");
    private @Nullable Recording followed;
    private @Nullable HeapReplay replay;

    HeapPanel(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().addAll("section", "telling");
        Tree tree = Parts.named(Parts.styled(new Tree(), "heap"), "heap", "The open set as a binary heap");
        for (int place = 0; place < PLACES; place++) {
            Slot slot = new Slot();
            slots.add(slot);
            tree.getChildren().add(0, slot.edge);
            tree.getChildren().add(slot);
        }
        operations.setId("heap-operations");
        getChildren().addAll(size, tree, operations);
        update();
    }

    @Override
    public void update() {
        Playhead playhead = workspace.timeline().playhead();
        if (playhead == null || !HeapReplay.suits(playhead.recording())) {
            slots.forEach(slot -> slot.setVisible(false));
            size.show(Prose.of(
                    playhead == null ? " " : "The heap is drawn for a short run of A* or Dijkstra’s algorithm."));
            operations.show(Prose.EMPTY);
            return;
        }
        Recording recording = playhead.recording();
        if (replay == null || !recording.equals(followed)) {
            followed = recording;
            replay = new HeapReplay(recording);
        }
        List<HeapReplay.Entry> entries = replay.seek(playhead.frame()).entries();
        for (int place = 0; place < PLACES; place++) {
            Slot slot = slots.get(place);
            slot.setVisible(place < entries.size());
            if (slot.isVisible()) {
                slot.node = entries.get(place).node();
                slot.key.setText(Cost.format(entries.get(place).f()));
                slot.name.setText(recording.name(slot.node));
                slot.pseudoClassStateChanged(MOVED, replay.hasMoved(slot.node));
            }
        }
        size.show(Prose.of(
                "{}, each with its _f_{}. A ring marks those that moved.",
                Words.counted(entries.size(), "open " + recording.scenario().noun()),
                entries.size() > PLACES ? "; the top " + PLACES + " show" : ""));
        operations.show(tell(replay.operations(), recording));
    }

    private static Prose tell(List<HeapReplay.Operation> done, Recording recording) {
        Prose told = Prose.EMPTY;
        for (HeapReplay.Operation operation : done.subList(0, Math.min(done.size(), MOST_TOLD))) {
            told = told.then(Prose.of(
                    "{} {}: {}.",
                    Words.capitalised(EnumNames.key(operation.kind())),
                    Prose.strong(recording.name(operation.node())),
                    Words.counted(operation.swaps(), "swap")));
        }
        return done.size() > MOST_TOLD ? told.then(Prose.of("And {} more.", done.size() - MOST_TOLD)) : told;
    }

    /** One place of the heap. Pointing at it marks its node on the map. */
    private final class Slot extends VBox {
        private final Label key = Parts.label("", "heap-key");
        private final Label name = Parts.label("", "heap-name");
        private final Line edge = Parts.styled(new Line(), "heap-edge");
        private int node;

        Slot() {
            getStyleClass().add("heap-slot");
            getChildren().addAll(key, name);
            edge.setManaged(false);
            edge.visibleProperty().bind(visibleProperty());
            hoverProperty()
                    .addListener((property, before, now) -> workspace.pointed().set(now ? node : null));
        }
    }

    private final class Tree extends Pane {
        @Override
        protected void layoutChildren() {
            double rise = getHeight() / LEVELS;
            double widest = getWidth() / (1 << (LEVELS - 1)) - 3;
            for (int place = 0; place < PLACES; place++) {
                Slot slot = slots.get(place);
                int inLevel = Integer.highestOneBit(place + 1);
                double x = getWidth() * (place + 1.5 - inLevel) / inLevel;
                double y = rise * (Integer.numberOfTrailingZeros(inLevel) + 0.5);
                double width = Math.min(widest, 1.15 * rise);
                double height = slot.prefHeight(width);
                slot.resizeRelocate(x - width / 2, y - height / 2, width, height);
                Line parent = slots.get(Math.max(0, (place - 1) / 2)).edge;
                slot.edge.setEndX(x);
                slot.edge.setEndY(y);
                slot.edge.setStartX(parent.getEndX());
                slot.edge.setStartY(parent.getEndY());
            }
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }
    }
}
