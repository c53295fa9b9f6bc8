package org.starstep.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.starstep.explain.AuditReport;
import org.starstep.render.Overlay;
import org.starstep.render.Panes;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Matchup;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.map.MapCanvas;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.Inspector;
import org.starstep.ui.model.Lineup;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** The commands for the audit, the overlays and comparisons, and the controls that go with them. */
final class HeuristicCommands {
    private final Workspace workspace;
    private final Document document;
    private final Inspector inspector;
    private final ObjectProperty<Overlay> overlay;
    private final MapCanvas canvas;
    private final ObservableValue<Lineup> lineup;
    private final Command addPane;
    private final Command removePane;

    /** Whether the overlay on show came on by itself, and so goes off by itself. */
    private boolean overlayIsOurs;

    HeuristicCommands(Workspace workspace, MapCanvas canvas) {
        this.workspace = workspace;
        this.canvas = canvas;
        document = workspace.document();
        inspector = workspace.inspector();
        overlay = inspector.overlay();
        lineup = document.mapProperty().map(OpenMap::lineup);
        addPane = enabledWhen(
                new Command(
                        "add-pane",
                        "Add a pane",
                        () -> document.compare("Add a pane", lineup.getValue().withAnother())),
                now -> now.isComparing() && now.panes().size() < Panes.MOST);
        removePane = enabledWhen(
                new Command(
                        "remove-pane",
                        "Remove the selected pane",
                        () -> document.compare(
                                "Remove a pane", lineup.getValue().withoutSelected())),
                now -> now.panes().size() > Panes.LEAST);
        overlay.addListener((property, before, now) -> overlayIsOurs = false);
        lineup.map(Lineup::isComparing).addListener((property, before, now) -> {
            inspector.checkShown().set(false);
            if (now && overlay.get() == Overlay.NONE) {
                suggest(Overlay.OVERESTIMATES);
            } else if (!now && (overlayIsOurs || overlay.get() == Overlay.ONLY_HERE)) {
                overlay.set(Overlay.NONE);
            }
        });
        inspector.checkShown().addListener((property, before, now) -> {
            canvas.pointedOut().set(null);
            if (!now && overlayIsOurs) {
                overlay.set(Overlay.NONE);
            }
        });
    }

    Commands.Section analyseMenu() {
        return new Commands.Section(
                "Analyse",
                List.of(
                        List.of(
                                new Command("verdict", "Check the heuristic", this::check).keys("H"),
                                new Command("next-overlay", "Next overlay", () -> cycleOverlay(1)).keys("O"),
                                new Command("previous-overlay", "Previous overlay", () -> cycleOverlay(-1))
                                        .keys("Shift+O")),
                        Stream.of(Overlay.values())
                                .map(option -> enabledWhen(
                                        Commands.choice("overlay-" + option, option.label(), overlay, option),
                                        now -> offered().contains(option)))
                                .toList()));
    }

    Commands.Section compareMenu() {
        return new Commands.Section(
                "Compare",
                List.of(
                        List.of(new Command("compare", "Compare side by side", this::toggleComparison)
                                .selectedWhen(lineup.map(Lineup::isComparing))
                                .keys("C")),
                        presets("preset-"),
                        List.of(
                                addPane,
                                removePane,
                                enabledWhen(
                                        new Command(
                                                        "next-pane",
                                                        "Select the next pane",
                                                        () -> document.select(lineup.getValue()
                                                                        .selected()
                                                                + 1))
                                                .keys("N"),
                                        Lineup::isComparing))));
    }

    /** Keeps a command that needs a single search from being used during a comparison. */
    void disableWhileComparing(Command command) {
        enabledWhen(command, now -> !now.isComparing());
    }

    void closeCheck() {
        inspector.checkShown().set(false);
        canvas.pointedOut().set(null);
    }

    Node paneControls() {
        MenuButton presets = Parts.named(new MenuButton("Presets"), "presets", "Preset comparisons");
        presets("panel-preset-").forEach(preset -> presets.getItems().add(preset.menuItem()));
        return Parts.styled(
                new HBox(
                        presets,
                        addPane.iconButton(new FontIcon(MaterialDesignP.PLUS)),
                        removePane.iconButton(new FontIcon(MaterialDesignM.MINUS))),
                "pane-controls");
    }

    Node overlaySelector() {
        ComboBox<Overlay> box = Parts.named(new ComboBox<>(), "overlay", "Overlay");
        box.setConverter(Parts.naming(Overlay::label));
        box.setVisibleRowCount(Overlay.values().length);
        box.setTooltip(new Tooltip("What is shown over the search (O)"));
        document.mapProperty().map(map -> offered()).subscribe(now -> {
            Overlay kept = now.contains(overlay.get()) ? overlay.get() : Overlay.NONE;
            box.getItems().retainAll(now);
            IntStream.range(0, now.size())
                    .filter(i -> !box.getItems().contains(now.get(i)))
                    .forEach(i -> box.getItems().add(i, now.get(i)));
            overlay.set(kept);
        });
        overlay.subscribe(box::setValue);
        box.valueProperty().addListener((property, before, now) -> overlay.set(now == null ? Overlay.NONE : now));
        return box;
    }

    private List<Command> presets(String idPrefix) {
        return Stream.of(Matchup.values())
                .map(preset -> enabledWhen(
                        new Command(idPrefix + preset, preset.label(), () -> compare(preset.panes(settings()), 0)),
                        now -> preset.suits(settings())))
                .toList();
    }

    /** A heuristic with a fault is set beside a safe one. Otherwise A* meets Dijkstra's algorithm, and any other meets A*. */
    private void toggleComparison() {
        if (lineup.getValue().isComparing()) {
            document.compare("End the comparison", Lineup.NONE);
        } else if (inspector
                .report(0)
                .filter(report -> !report.audit().consistent())
                .isPresent()) {
            compare(List.of(settings().madeSafe(), settings()), 1);
        } else {
            Algorithm rival = settings().algorithm() == Algorithm.ASTAR ? Algorithm.DIJKSTRA : Algorithm.ASTAR;
            compare(List.of(settings(), settings().with(Settings.ALGORITHM, rival)), 0);
        }
    }

    private void compare(List<Settings> panes, int selected) {
        document.compare("Compare", new Lineup(panes, selected));
    }

    /** Shows the findings, marks the faults on the map and goes to the worst. Without one, it opens or closes the findings. */
    private void check() {
        Optional<AuditReport> report = inspector.report(lineup.getValue().selected());
        if (report.isEmpty() && !workspace.isBusy()) {
            inspector.inspect();
        }
        Optional<Integer> worst = report.flatMap(AuditReport::worstNode);
        if (!lineup.getValue().isComparing()) {
            inspector
                    .checkShown()
                    .set(worst.isPresent() || !inspector.checkShown().get());
        }
        if (worst.isPresent()) {
            suggest(report.orElseThrow().audit().admissible() ? Overlay.INCONSISTENT : Overlay.OVERESTIMATES);
            canvas.pointOut(worst.get());
        }
    }

    private void suggest(Overlay suggestion) {
        if (overlay.get() != suggestion) {
            overlay.set(suggestion);
            overlayIsOurs = true;
        }
    }

    private void cycleOverlay(int towards) {
        List<Overlay> offered = offered();
        overlay.set(offered.get(Math.floorMod(offered.indexOf(overlay.get()) + towards, offered.size())));
    }

    private List<Overlay> offered() {
        return Overlay.offered(
                document.scenario().isGraph(), document.map().lineup().isComparing());
    }

    private Command enabledWhen(Command command, Predicate<Lineup> condition) {
        document.watch(
                () -> command.disabled().set(!condition.test(document.map().lineup())));
        return command;
    }

    private Settings settings() {
        return document.scenario().settings();
    }
}
