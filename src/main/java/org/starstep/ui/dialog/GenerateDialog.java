package org.starstep.ui.dialog;

import java.util.concurrent.Callable;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.starstep.grid.generate.Generator;
import org.starstep.io.GeneratedMaps;
import org.starstep.render.Rehearsal;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** Makes a map from a seed, with a preview. It keeps its values from one opening to the next. */
public final class GenerateDialog {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private Recipe last = new Recipe(Generator.values()[0], 31, 21, 1, percentOf(Generator.values()[0]));

    private record Recipe(Generator kind, int width, int height, long seed, long percent) {
        Callable<Scenario> under(Settings settings) {
            return () -> GeneratedMaps.scenario(kind, width, height, seed, percent / 100.0)
                    .withSettings(settings);
        }
    }

    public GenerateDialog(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    public void show() {
        ComboBox<Generator> kind = Parts.named(new ComboBox<>(), "kind", "Kind");
        kind.getItems().setAll(Generator.values());
        kind.setConverter(Parts.naming(Generator::label));
        kind.setValue(last.kind);
        kind.setMaxWidth(Double.MAX_VALUE);
        SizeFields size = new SizeFields(last.width, last.height);
        NumberField seed = NumberField.seed(last.seed);
        NumberField density = new NumberField("density", "Density in %", last.percent, 0, 100);
        density.disableProperty().bind(kind.valueProperty().map(generator -> !generator.usesDensity()));
        kind.valueProperty()
                .addListener((property, before, now) -> density.field().setText("" + percentOf(now)));

        Thumbnail preview = new Thumbnail(dialogs.look(), 420, 300);
        VBox form = new VBox(
                Parts.styled(Parts.captioned("Kind", kind), "spaced"),
                size,
                Parts.styled(new HBox(seed, density), "form-row"),
                seed.another());
        Settings settings = workspace.document().scenario().gridSettings();
        Button confirm = dialogs.ask(
                "Generate a map", Parts.styled(new HBox(form, preview), "form"), "Generate", () -> generate(settings));

        Runnable update = () -> {
            confirm.setDisable(
                    !size.isValid() || seed.value().isEmpty() || density.value().isEmpty());
            if (!confirm.isDisabled()) {
                last = new Recipe(
                        kind.getValue(),
                        size.columns(),
                        size.rows(),
                        seed.value().orElseThrow(),
                        density.value().orElseThrow());
                preview.show(last.under(settings));
            }
        };
        kind.valueProperty().addListener((property, before, now) -> update.run());
        seed.field().textProperty().addListener((property, before, now) -> update.run());
        density.field().textProperty().addListener((property, before, now) -> update.run());
        size.watch(update);
        kind.requestFocus();
    }

    private void generate(Settings settings) {
        Callable<Scenario> making = last.under(settings);
        workspace
                .jobs()
                .run(
                        "Generating the map",
                        "",
                        () -> Rehearsal.before(making.call()),
                        made -> workspace.document().open("Generate", OpenMap.example(made)));
    }

    private static long percentOf(Generator generator) {
        return Math.round(generator.defaultDensity() * 100);
    }
}
