package org.starstep.ui.panel;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.starstep.analysis.Audit;
import org.starstep.explain.AuditReport;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Workspace;

/** The audit's verdict on the heuristic of the selected pane. */
public final class VerdictBadge {
    private static final PseudoClass GOOD = PseudoClass.getPseudoClass("good");
    private static final PseudoClass FAIR = PseudoClass.getPseudoClass("fair");
    private static final PseudoClass BAD = PseudoClass.getPseudoClass("bad");

    /** A narrower window gets the verdict in fewer words. */
    private static final double ROOMY = 1300;

    private final Workspace workspace;
    private final Button button;

    private VerdictBadge(Workspace workspace, Button button) {
        this.workspace = workspace;
        this.button = button;
    }

    /** Makes a command's button show the verdict. */
    public static Button on(Button button, Workspace workspace) {
        VerdictBadge badge = new VerdictBadge(workspace, Parts.styled(button, "verdict"));
        button.accessibleTextProperty().unbind();
        workspace.inspector().audits().subscribe(now -> badge.update());
        workspace.refusal().subscribe(now -> badge.update());
        workspace.document().watch(badge::update);
        button.sceneProperty()
                .addListener((property, before, scene) -> scene.widthProperty().subscribe(now -> badge.update()));
        return button;
    }

    private void update() {
        AuditReport report = workspace
                .inspector()
                .report(workspace.document().map().lineup().selected())
                .orElse(null);
        Parts.setShown(button, workspace.document().scenario().settings().applies(Settings.HEURISTIC));
        Audit.Grade grade = report == null ? null : report.audit().grade();
        button.pseudoClassStateChanged(GOOD, grade == Audit.Grade.CONSISTENT);
        button.pseudoClassStateChanged(FAIR, grade == Audit.Grade.ADMISSIBLE);
        button.pseudoClassStateChanged(BAD, grade == Audit.Grade.OVERESTIMATES);
        // It keeps its width while there is no verdict, so that the controls beside it stay in place during a drag.
        button.setMinWidth(report == null && button.getWidth() > 0 ? button.getWidth() : Region.USE_PREF_SIZE);
        button.setText(report == null ? "Not checked" : text(report));
        button.setAccessibleText(
                report == null ? "The heuristic is not checked yet" : report.badge() + ": " + report.scope());
    }

    private String text(AuditReport report) {
        boolean roomy = button.getScene() == null || button.getScene().getWidth() >= ROOMY;
        return switch (report.audit().grade()) {
            case CONSISTENT -> "✓ " + (roomy ? report.badge() : "Consistent");
            case ADMISSIBLE -> "! " + (roomy ? report.badge() : "Only admissible");
            case OVERESTIMATES -> "! " + report.badge();
        };
    }
}
