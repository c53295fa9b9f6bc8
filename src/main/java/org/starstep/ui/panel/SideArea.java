package org.starstep.ui.panel;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.starstep.explain.Guide;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.scenario.Course;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Workspace;

/** All that stands beside the map: the search's sets, or a comparison and the heuristic's check, above the charts. */
public final class SideArea extends VBox {
    private static final PseudoClass LOW = PseudoClass.getPseudoClass("low");

    /** With fewer pixels than this, each chart shares a line with its heading, and leaves the height to the open set. */
    private static final double LEAST_TALL = 600;

    private final ObservableValue<Boolean> isLow = heightProperty().map(height -> height.doubleValue() < LEAST_TALL);
    private final Workspace workspace;
    private final ProseView openCount = new ProseView("muted");
    private final ProseView takenF = new ProseView("muted");

    /** The pane controls stand over a comparison's table, and {@code pointOut} shows the user a cell. */
    public SideArea(Workspace workspace, Node sets, Node paneControls, Consumer<Integer> pointOut) {
        this.workspace = workspace;
        getStyleClass().add("side-area");
        ComparisonSection comparison = new ComparisonSection(workspace, paneControls);
        VBox sections = Parts.styled(
                new VBox(comparison, new CheckSection(workspace, pointOut), new EstimateSection(workspace, pointOut)),
                "side-findings");
        ScrollPane findings = new ScrollPane();
        findings.setFitToWidth(true);
        findings.setFocusTraversable(false);
        findings.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(sets, Priority.ALWAYS);
        VBox.setVgrow(findings, Priority.ALWAYS);
        HBox charts = Parts.styled(
                new HBox(
                        chart("open-chart", "The size of the open set over the steps", openCount, Course.Sample::open),
                        chart("f-chart", "The f of the node taken over the steps", takenF, Course.Sample::f)),
                "charts");
        getChildren().addAll(sets, findings, charts);

        Runnable arrange = () -> {
            boolean comparing = workspace.document().map().lineup().isComparing();
            boolean checking = comparing || workspace.inspector().checkShown().get();
            Parts.setShown(comparison, comparing);
            Parts.setShown(findings, checking);
            findings.setContent(checking ? sections : null);
            Parts.setShown(sets, !checking);
            showValues();
        };
        workspace.document().watch(arrange);
        workspace.inspector().checkShown().subscribe(now -> arrange.run());
        workspace.timeline().watch(this::showValues);
    }

    private Node chart(String id, String name, ProseView heading, ToLongFunction<Course.Sample> quantity) {
        CourseChart chart = Parts.named(new CourseChart(workspace, quantity), id, name);
        Tooltip.install(chart, new Tooltip(name + ". Click to go to a step."));
        heading.setId(id + "-value");
        BorderPane box = Parts.styled(new BorderPane(chart), "chart-box");
        BorderPane.setAlignment(heading, Pos.CENTER_LEFT);
        isLow.subscribe(low -> {
            box.getChildren().remove(heading);
            (low ? box.leftProperty() : box.topProperty()).set(heading);
            box.pseudoClassStateChanged(LOW, low);
        });
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }

    private void showValues() {
        List<Playhead> heads = workspace.timeline().playheads();
        int pane = workspace.document().map().lineup().selected();
        String open = "–";
        String f = "–";
        if (pane < heads.size()) {
            Playhead head = heads.get(pane);
            open = Words.number(head.recording().openCount(head.frame()));
            OptionalLong taken = head.recording().takenKey(head.frame());
            f = taken.isPresent() ? Cost.format(taken.getAsLong()) : f;
        }
        openCount.show(Prose.of("open {}", Prose.strong(open)));
        String key = Guide.of(workspace.document().scenario().settings().algorithm())
                .columns()
                .get(2);
        takenF.show(Prose.of("_" + key + "_ {}", Prose.strong(f)));
    }
}
