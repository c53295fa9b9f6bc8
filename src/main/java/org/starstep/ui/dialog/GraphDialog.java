package org.starstep.ui.dialog;

import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.ExamGraphs.Kind;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** Makes an exam-sized graph from a seed, with a preview. It keeps its values from one opening to the next. */
public final class GraphDialog {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private Recipe last = new Recipe(Kind.CONSISTENT, ExamGraphs.USUAL_NODES, false, 1);

    private record Recipe(Kind kind, int nodes, boolean directed, long seed) {
        Scenario make() {
            return ExamGraphs.generate(kind, nodes, directed, seed);
        }
    }

    public GraphDialog(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    public void show() {
        ComboBox<Kind> kind = Parts.named(new ComboBox<>(), "kind", "Table of h");
        kind.getItems().setAll(Kind.values());
        kind.setConverter(Parts.naming(option -> switch (option) {
            case CONSISTENT -> "Consistent";
            case ADMISSIBLE -> "Admissible, not consistent";
            case INADMISSIBLE -> "Inadmissible";
        }));
        kind.setValue(last.kind);
        kind.setMaxWidth(Double.MAX_VALUE);
        NumberField nodes =
                new NumberField("nodes", "Nodes", last.nodes, ExamGraphs.LEAST_NODES, ExamGraphs.MOST_NODES);
        NumberField seed = NumberField.seed(last.seed);
        CheckBox directed = Parts.named(new CheckBox("One-way edges"), "directed", "One-way edges");
        directed.setSelected(last.directed);
        Thumbnail preview = new Thumbnail(dialogs.look(), 480, 300);
        VBox form = new VBox(
                Parts.styled(Parts.captioned("Table of h", kind), "spaced"),
                Parts.styled(new HBox(nodes, seed), "form-row"),
                Parts.styled(new VBox(directed), "spaced"),
                seed.another());
        Button confirm = dialogs.ask(
                "Generate a graph",
                Parts.styled(new HBox(form, preview), "form"),
                "Generate",
                () -> workspace
                        .jobs()
                        .run(
                                "Generating the graph",
                                "",
                                last::make,
                                made -> workspace.document().open("Generate", OpenMap.example(made))));
        Runnable update = () -> {
            confirm.setDisable(nodes.value().isEmpty() || seed.value().isEmpty());
            if (!confirm.isDisabled()) {
                last = new Recipe(
                        kind.getValue(),
                        (int) nodes.value().orElseThrow(),
                        directed.isSelected(),
                        seed.value().orElseThrow());
                preview.show(last::make);
            }
        };
        Stream.of(
                        kind.valueProperty(),
                        directed.selectedProperty(),
                        nodes.field().textProperty(),
                        seed.field().textProperty())
                .forEach(input -> input.addListener((property, before, now) -> update.run()));
        update.run();
        kind.requestFocus();
    }
}
