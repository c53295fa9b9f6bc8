package org.starstep.ui.panel;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.starstep.explain.Guide;
import org.starstep.explain.Listing;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.scenario.Algorithm;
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
    private final SegmentedButton setChoice = choice(showsClosed, "Open set", "Closed set");
    private final Label algorithm = Parts.label("", "section-title");
    private final VBox code = Parts.styled(new VBox(), "code");
    private final ProseView figures = new ProseView("muted");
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
        figures.setId("figures");
        code.setId("code");
        VBox sets = section(setChoice, order, table);
        VBox.setVgrow(table, Priority.ALWAYS);
        VBox.setVgrow(sets, Priority.ALWAYS);

        HBox stepBy = Parts.styled(
                new HBox(Parts.label("step by", "muted"), choice(timeline.byLine(), "expansion", "line")), "step-by");

        for (Counter counter : counters) {
            VBox box = Parts.styled(new VBox(counter.value, Parts.label(counter.name, "muted")), "counter");
            HBox.setHgrow(box, Priority.ALWAYS);
            counterRow.getChildren().add(box);
        }
        VBox soFar = section(Parts.label("So far", "section-title"), Parts.spacer(), new VBox(counterRow, figures));
        getChildren()
                .addAll(
                        Parts.styled(sets, "sets-section"),
                        Parts.styled(section(algorithm, stepBy, code), "code-section"),
                        Parts.styled(soFar, "counters-section"));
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
        Guide guide = Guide.of(settings.algorithm());
        setChoice.getButtons().get(0).setText(guide.openName());
        setChoice.getButtons().get(1).setText(guide.closedName());
        boolean closed = showsClosed.get();
        order.show(closed ? Prose.of("latest first") : guide.order(settings));
        Listing rows = playhead == null ? Listing.NONE : closed ? guide.closed(playhead) : guide.open(playhead);
        table.show(
                playhead,
                rows,
                (closed ? guide.closedName() : guide.openName()).toLowerCase(Locale.ROOT),
                guide.columns());
        algorithm.setText(
                settings.algorithm() == Algorithm.ASTAR
                        ? "A* algorithm"
                        : settings.algorithm().label());
        showCode(
                guide.code(settings),
                playhead == null ? Set.of() : playhead.beat().lines());
        Prose own = playhead == null ? Prose.EMPTY : guide.figures(playhead);
        figures.show(own);
        // It keeps its line while a search is under way, so that nothing jumps.
        Parts.setShown(figures, playhead == null ? figures.isVisible() : !own.equals(Prose.EMPTY));
        for (Counter counter : counters) {
            counter.value.setText(playhead == null ? "–" : Words.number(counter.count.applyAsInt(playhead.frame())));
        }
        counterRow.pseudoClassStateChanged(
                LONG,
                playhead != null && playhead.recording().result().counters().relaxed() >= LONG_COUNT);
    }

    private void showCode(List<String> lines, Set<Integer> lit) {
        ObservableList<Node> labels = code.getChildren();
        labels.remove(Math.min(lines.size(), labels.size()), labels.size());
        while (labels.size() < lines.size()) {
            Label label = Parts.label("", "code-line");
            label.setMaxWidth(Double.MAX_VALUE);
            labels.add(label);
        }
        for (int i = 0; i < lines.size(); i++) {
            ((Label) labels.get(i)).setText(lines.get(i));
            labels.get(i).pseudoClassStateChanged(LIT, lit.contains(i));
        }
    }
}
