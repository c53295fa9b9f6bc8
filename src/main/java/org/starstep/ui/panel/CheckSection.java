package org.starstep.ui.panel;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.starstep.explain.AuditReport;
import org.starstep.explain.Prose;
import org.starstep.scenario.Formula;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.Workspace;

/** The audit's findings on the heuristic of the selected pane. A cell's name leads to the cell. */
final class CheckSection extends VBox {
    private final Workspace workspace;
    private final Consumer<Integer> pointOut;
    private final Label scope = Parts.label("", "muted");
    private final VBox findings = Parts.styled(new VBox(), "findings");
    private Optional<AuditReport> shown = Optional.empty();

    CheckSection(Workspace workspace, Consumer<Integer> pointOut) {
        this.workspace = workspace;
        this.pointOut = pointOut;
        Label title = Parts.label("Heuristic check", "section-title");
        title.setMinWidth(USE_PREF_SIZE);
        Button close = new Command(
                        "close-check",
                        "Close the check",
                        () -> workspace.inspector().checkShown().set(false))
                .iconButton(new FontIcon(MaterialDesignC.CLOSE));
        findings.setId("findings");
        getChildren().add(SidePanel.section(title, Parts.styled(new HBox(scope, close), "step-by"), findings));
        workspace.inspector().audits().subscribe(now -> update());
        workspace.document().watch(() -> {
            Parts.setShown(close, !workspace.document().map().lineup().isComparing());
            update();
        });
    }

    private void update() {
        Optional<AuditReport> report =
                workspace.inspector().report(workspace.document().map().lineup().selected());
        if (report.equals(shown) && !findings.getChildren().isEmpty()) {
            return;
        }
        shown = report;
        scope.setText(report.map(CheckSection::scope).orElse(""));
        findings.getChildren().clear();
        report.ifPresentOrElse(this::show, () -> findings.getChildren().add(Parts.label("Not checked yet.", "muted")));
    }

    /** A formula is too long for the heading, and stands in the selector. */
    private static String scope(AuditReport report) {
        return report.scenario().settings().heuristic() instanceof Formula
                ? "Your formula, this map and goal"
                : report.scope();
    }

    private void show(AuditReport report) {
        Optional<String> unused = report.scenario().settings().algorithm().whyUnused(Settings.HEURISTIC);
        if (unused.isPresent()) {
            scope.setText("");
            findings.getChildren().add(Parts.label(unused.get(), "muted"));
            return;
        }
        report.findings().forEach(finding -> findings.getChildren().add(paragraph(finding)));
        findings.getChildren().add(new ProseView("muted").show(report.consequence()));
        report.offer().ifPresent(offer -> {
            Document document = workspace.document();
            Runnable take = () -> document.edit(
                    "Change heuristic",
                    document.scenario()
                            .withSettings(document.scenario().settings().madeSafe()));
            findings.getChildren()
                    .add(new Command("use-safe", offer + ": it is consistent on every map of this kind", take)
                            .button(offer));
        });
    }

    private Node paragraph(AuditReport.Finding finding) {
        ProseView text = new ProseView(finding.holds() ? "holds" : "fails")
                .show(Prose.of("{} {}", Prose.strong(finding.heading()), finding.text()));
        Parts.styled(text.getChildren().get(0), "lead");
        Iterator<Integer> nodes = finding.nodes().iterator();
        List<Prose.Span> spans = finding.text().spans();
        // The heading comes first, and the space after it joins the first span, which is plain.
        for (int i = 0; i < spans.size(); i++) {
            if (spans.get(i).style() == Prose.Style.STRONG) {
                int node = nodes.next();
                Hyperlink link = new Hyperlink(spans.get(i).text());
                link.setOnAction(event -> pointOut.accept(node));
                text.getChildren().set(i + 1, link);
            }
        }
        return text;
    }
}
