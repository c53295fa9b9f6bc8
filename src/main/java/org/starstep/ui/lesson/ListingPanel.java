package org.starstep.ui.lesson;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.starstep.explain.Playhead;
import org.starstep.io.EnumNames;
import org.starstep.lesson.CodeListing;
import org.starstep.lesson.Tex;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Workspace;

/** The code of A* beside its formulas, lit where the search is. */
final class ListingPanel extends VBox implements LivePanel {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final Look look;
    private final Workspace workspace;
    private final VBox rows = Parts.styled(new VBox(), "listing");
    private final Label remark = Parts.paragraph("The search on show is not this code, so no line is lit.", "muted");
    private final Map<CodeListing, ToggleButton> tabs = new EnumMap<>(CodeListing.class);
    private CodeListing listing;
    private List<CodeListing.Line> lines = List.of();

    ListingPanel(Workspace workspace, Look look, CodeListing first) {
        this.workspace = workspace;
        this.look = look;
        listing = first;
        getStyleClass().add("section");
        HBox heading = Parts.styled(new HBox(), "section-heading", "choice");
        for (CodeListing option : CodeListing.values()) {
            ToggleButton tab = new ToggleButton(option.label());
            tab.setId("listing-" + EnumNames.key(option));
            tab.setOnAction(event -> choose(option));
            tabs.put(option, tab);
            heading.getChildren().add(tab);
        }
        Button copy = new Command("copy-listing", "Copy the whole program", this::copy).button("Copy");
        heading.getChildren().addAll(Parts.spacer(), copy);
        getChildren().addAll(heading, rows, remark);
        choose(first);
    }

    private void choose(CodeListing chosen) {
        listing = chosen;
        lines = chosen.lines();
        tabs.forEach((option, tab) -> tab.setSelected(option == chosen));
        rows.getChildren().setAll(lines.stream().map(this::row).toList());
        update();
    }

    private Node row(CodeListing.Line line) {
        Label code = Parts.label(line.text(), "source");
        code.setMinWidth(USE_PREF_SIZE);
        HBox row = Parts.styled(new HBox(code, Parts.spacer()), "listing-row");
        if (!line.formula().isEmpty()) {
            FormulaView formula = new FormulaView(new Tex(line.formula(), false), look.em());
            row.getChildren().add(Parts.styled(new HBox(formula), "beside"));
        }
        return row;
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, listing.text()));
        workspace
                .notices()
                .confirm(
                        listing.file().isEmpty()
                                ? "Copied the pseudocode."
                                : "Copied the whole program. Save it as " + listing.file() + " and run it.");
    }

    @Override
    public void update() {
        Playhead playhead = workspace.timeline().playhead();
        boolean described =
                CodeListing.describes(workspace.timeline().scenario().settings());
        Set<Integer> lit = playhead != null && described ? playhead.beat().lines() : Set.of();
        Parts.setShown(remark, !described);
        for (int i = 0; i < lines.size(); i++) {
            rows.getChildren()
                    .get(i)
                    .pseudoClassStateChanged(
                            LIT, lines.get(i).parts().stream().anyMatch(part -> lit.contains(part.ordinal())));
        }
    }
}
