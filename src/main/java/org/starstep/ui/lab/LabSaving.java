package org.starstep.ui.lab;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.VBox;
import org.starstep.export.PictureSize;
import org.starstep.lab.ChartView;
import org.starstep.lab.LabFile;
import org.starstep.lab.Report;
import org.starstep.lab.Results;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices;

/** Saves the results on show, in the background. */
final class LabSaving {
    private final LabSession session;
    private final Jobs jobs;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Supplier<ChartView> view;
    private final Command report = new Command("lab-report", "Save a report", this::askForReport).keys("Shortcut+S");

    // They keep what was typed from one report to the next.
    private final TextField title = Parts.named(new TextField(), "lab-title", "Title");
    private final TextField author = Parts.named(new TextField(), "lab-author", "Your name");
    private final ComboBox<LabFile> format = Parts.named(new ComboBox<>(), "lab-format", "Format");

    LabSaving(LabSession session, Jobs jobs, Notices notices, Dialogs dialogs, Supplier<ChartView> view) {
        this.session = session;
        this.jobs = jobs;
        this.notices = notices;
        this.dialogs = dialogs;
        this.view = view;
        report.disabled().bind(session.stale());
        title.setPrefColumnCount(32);
        format.getItems().setAll(List.of(LabFile.REPORT_PDF, LabFile.REPORT_HTML));
        format.setConverter(Parts.naming(LabSaving::label));
        format.setValue(LabFile.REPORT_PDF);
    }

    Command report() {
        return report;
    }

    List<Node> buttons() {
        MenuButton chart = Parts.named(new MenuButton("Save chart"), "lab-save-chart", "Save the chart");
        for (LabFile kind : List.of(LabFile.CHART_PNG, LabFile.CHART_SVG, LabFile.CHART_PDF)) {
            chart.getItems().add(Parts.item("As " + label(kind) + "…", () -> save(kind)));
        }
        chart.setMinWidth(MenuButton.USE_PREF_SIZE);
        chart.disableProperty().bind(session.stale());
        Button reportButton = Parts.styled(report.button("Save report…"), "lab-primary");
        return List.of(
                button(
                        new Command("lab-copy", "Copy the command that gives these numbers", this::copy),
                        "Copy command"),
                button(new Command("lab-csv", "Save every run as CSV", () -> save(LabFile.CSV)), "Save CSV…"),
                chart,
                reportButton);
    }

    private Button button(Command command, String text) {
        command.disabled().bind(session.stale());
        return command.button(text);
    }

    private static String label(LabFile kind) {
        return kind.extension().toUpperCase(Locale.ROOT);
    }

    private Results results() {
        return Objects.requireNonNull(session.results().getValue());
    }

    private void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(results().experiment().command());
        Clipboard.getSystemClipboard().setContent(content);
        notices.confirm("Copied the command.");
    }

    private void askForReport() {
        title.setPromptText(Report.usualTitle(results().experiment()));
        VBox form = new VBox(
                Parts.captioned("Title", title),
                Parts.captioned("Your name", author),
                Parts.captioned("Format", format));
        dialogs.ask("Save the report", Parts.styled(form, "form"), "Save…", () -> save(format.getValue()));
        author.requestFocus();
    }

    private void save(LabFile kind) {
        Results results = results();
        LabFile.Options options = new LabFile.Options(
                view.get(), PictureSize.SLIDE, dialogs.look().theme().get(), title.getText(), author.getText());
        String name = results.experiment().layout().label() + " " + kind.kind().toLowerCase(Locale.ROOT);
        dialogs.fileToSave(name, kind.kind(), kind.extension()).ifPresent(file -> {
            Callable<String> writing = () -> {
                kind.write(results, options, file);
                return "Saved " + file.getFileName() + ".";
            };
            jobs.run("Saving " + file.getFileName(), file.getFileName() + " was not saved.", writing, notices::confirm);
        });
    }
}
