package org.starstep.ui.panel;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.starstep.explain.CodeLine;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.scenario.Settings;
import org.starstep.trace.Frame;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/** The open and the closed set, the pseudocode and the counters. */
public final class SidePanel extends VBox {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");
    private static final int LONG_COUNT = 100_000;

    private record Counter(String name, ToIntFunction<Frame> count, Label value) {
        Counter(String name, ToIntFunction<Frame> count) {
            this(name, count, Parts.label("", "count"));
            value.setId(name);
        }
    }

    private final Timeline timeline;
    private final BooleanProperty showsClosed = new SimpleBooleanProperty();
    private final ProseView order = new ProseView("muted");
    private final NodeTable table;
    private final Map<CodeLine, Label> code = new EnumMap<>(CodeLine.class);
    private final HBox counterRow = Parts.styled(new HBox(), "counters");
    private final List<Counter> counters = List.of(
            new Counter("expanded", Frame::expanded),
            new Counter("inserted", Frame::inserted),
            new Counter("relaxed", Frame::relaxed),
            new Counter("reopened", Frame::reopened));

    public SidePanel(Workspace workspace, Look look) {
        timeline = workspace.timeline();
        getStyleClass().add("side-panel");
        table = new NodeTable(look, workspace.pointed());
        order.setId("order");
        VBox sets = section(choice(showsClosed, "Open set", "Closed set"), order, table);
        VBox.setVgrow(table, Priority.ALWAYS);
        VBox.setVgrow(sets, Priority.ALWAYS);

        VBox lines = Parts.styled(new VBox(), "code");
        for (CodeLine line : CodeLine.values()) {
            Label label = Parts.label("", "code-line");
            label.setMaxWidth(Double.MAX_VALUE);
            code.put(line, label);
            lines.getChildren().add(label);
        }
        HBox stepBy = Parts.styled(
                new HBox(Parts.label("step by", "muted"), choice(timeline.byLine(), "expansion", "line")), "step-by");

        for (Counter counter : counters) {
            VBox box = Parts.styled(new VBox(counter.value, Parts.label(counter.name, "muted")), "counter");
            HBox.setHgrow(box, Priority.ALWAYS);
            counterRow.getChildren().add(box);
        }
        getChildren()
                .addAll(
                        sets,
                        section(Parts.label("A* algorithm", "section-title"), stepBy, lines),
                        section(Parts.label("So far", "section-title"), Parts.spacer(), counterRow));
        showsClosed.addListener((property, before, now) -> {
            table.scrollTo(0);
            update();
        });
        visibleProperty().addListener((property, before, now) -> update());
        timeline.watch(this::update);
    }

    static VBox section(Node title, Node aside, Node body) {
        HBox heading = Parts.styled(new HBox(title, Parts.spacer(), aside), "section-heading");
        heading.setFillHeight(false);
        return Parts.styled(new VBox(heading, body), "section");
    }

    /** Two buttons, of which exactly one is down. */
    private static SegmentedButton choice(BooleanProperty second, String firstName, String secondName) {
        ToggleButton no = new ToggleButton(firstName);
        ToggleButton yes = new ToggleButton(secondName);
        Runnable show = () -> (second.get() ? yes : no).setSelected(true);
        for (ToggleButton button : List.of(no, yes)) {
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> {
                second.set(button.equals(yes));
                show.run();
            });
        }
        SegmentedButton buttons = Parts.styled(new SegmentedButton(no, yes), "choice");
        buttons.setFocusTraversable(false);
        second.subscribe(now -> show.run());
        return buttons;
    }

    private void update() {
        if (!isVisible()) {
            return;
        }
        Playhead playhead = timeline.playhead();
        Settings settings = timeline.scenario().settings();
        if (showsClosed.get()) {
            order.show(Prose.of("latest first"));
            table.show(playhead, playhead == null ? NodeRows.NONE : NodeRows.closed(playhead), "closed set");
        } else {
            order.show(Words.openOrder(settings.get(Settings.TIE_BREAK)));
            table.show(playhead, playhead == null ? NodeRows.NONE : NodeRows.open(playhead), "open set");
        }
        code.forEach((line, label) -> {
            label.setText(line.text(settings.get(Settings.REOPEN)));
            label.pseudoClassStateChanged(
                    LIT, playhead != null && playhead.beat().lines().contains(line));
        });
        for (Counter counter : counters) {
            counter.value.setText(playhead == null ? "–" : Words.number(counter.count.applyAsInt(playhead.frame())));
        }
        counterRow.pseudoClassStateChanged(
                LONG,
                playhead != null && playhead.recording().result().counters().relaxed() >= LONG_COUNT);
    }
}
