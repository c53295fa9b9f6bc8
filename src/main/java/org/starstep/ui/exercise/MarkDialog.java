package org.starstep.ui.exercise;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.concurrent.Task;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Prose;
import org.starstep.io.MapFiles;
import org.starstep.lesson.exercise.ClassMarks;
import org.starstep.lesson.exercise.ClassMarks.Student;
import org.starstep.lesson.exercise.Exercises;
import org.starstep.lesson.exercise.Marker;
import org.starstep.lesson.exercise.Marks;
import org.starstep.lesson.exercise.Rules;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Workspace;

/** Marks one answer as it is typed, or the list of a whole class. */
final class MarkDialog {
    /** A marker belongs to one thread. */
    private static final ExecutorService MARKING = Executors.newSingleThreadExecutor(Jobs.daemons("Starstep marking"));

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Scenario scenario;
    private final Map<Boolean, Marker> markers = new HashMap<>();
    private final TextField answer = Parts.named(new TextField(), "mark-answer", "One answer");
    private final CheckBox anyTie = new CheckBox("Accept any valid order among ties");
    private final ProseView finding = Parts.named(new ProseView("mark-finding"), "mark-finding", "");
    private final Label summary = Parts.paragraph("", "muted");
    private final TableView<Student> table = Parts.named(new TableView<>(), "mark-table", "The marks of the class");
    private final Command save = new Command("mark-save", "Save the results as CSV", this::save);
    private final Map<Node, Task<?>> working = new HashMap<>();
    private @Nullable Path list;
    private @Nullable Path maps;
    private @Nullable ClassMarks marked;

    MarkDialog(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        scenario = workspace.document().scenario();
    }

    void show() {
        answer.setPromptText(
                scenario.isGraph()
                        ? "Such as S, A, C or S->A->C"
                        : "Such as " + scenario.name(scenario.start()) + " and so on");
        answer.textProperty().subscribe(this::markOne);
        anyTie.setId("mark-any-tie");
        anyTie.selectedProperty().subscribe(() -> {
            markOne();
            markClass();
        });
        summary.setId("mark-summary");
        save.disabled().set(true);
        HBox buttons = Parts.styled(
                new HBox(
                        new Command("mark-open", "Open a CSV file with one student in each row", this::chooseList)
                                .button("Open a class list…"),
                        new Command(
                                        "mark-maps",
                                        "Choose the folder that was saved with the worksheets",
                                        this::chooseMaps)
                                .button("Use a worksheet’s maps…"),
                        Parts.spacer(),
                        save.button("Save results…")),
                "form-row");
        VBox content = Parts.styled(
                new VBox(
                        new ProseView("muted")
                                .show(Prose.of("The open map sets this task, unless you use a worksheet’s maps:")
                                        .then(Rules.task(scenario))),
                        anyTie,
                        Parts.captioned("One order of expansions", answer),
                        finding,
                        buttons,
                        table(),
                        summary),
                "mark-form");
        content.getStylesheets().add(ExerciseCommands.STYLESHEET);
        Dialog<ButtonType> dialog = dialogs.create("Mark answers", content, Dialogs.CLOSE);
        dialog.setResizable(true);
        dialog.setOnHidden(event -> working.values().forEach(Task::cancel));
        dialog.show();
        answer.requestFocus();
    }

    private Node table() {
        column("Student", 3, Student::name);
        column("Result", 2, Student::result);
        column("First wrong", 2, Student::firstWrong);
        column("Likely cause", 7, student -> student.marks() == null ? student.reason() : student.cause());
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label("A class list has a name and an order in each row.", "muted"));
        table.getSelectionModel().selectedItemProperty().addListener((property, before, student) -> {
            if (student != null) {
                Marks marks = student.marks();
                finding.show(Prose.of("{}: {}", student.name(), marks == null ? student.problem() : told(marks)));
            }
        });
        VBox.setVgrow(table, Priority.ALWAYS);
        return table;
    }

    private void column(String title, int share, Function<Student, String> text) {
        TableColumn<Student, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setPrefWidth(3.7 * share * dialogs.look().em());
        column.setSortable(false);
        table.getColumns().add(column);
    }

    private static Prose told(Marks marks) {
        return Prose.strong(marks.headline()).then(marks.reason()).then(Prose.of("{}", marks.diagnosis()));
    }

    private Marker marker(boolean lenient) {
        return markers.computeIfAbsent(lenient, unused -> new Marker(scenario, lenient));
    }

    private void markOne() {
        String typed = answer.getText();
        boolean lenient = anyTie.isSelected();
        run(
                finding,
                () -> typed.isBlank() ? Prose.EMPTY : told(marker(lenient).mark(typed)),
                finding::show,
                problem -> finding.show(Prose.of("{}", problem)));
    }

    private void chooseList() {
        dialogs.fileToOpen(List.of("csv", "tsv", "txt")).ifPresent(file -> {
            list = file;
            markClass();
        });
    }

    private void chooseMaps() {
        dialogs.folderToOpen("The folder of the worksheets’ maps").ifPresent(folder -> {
            maps = folder;
            summary.setText("A class list will be marked against the maps in " + maps.getFileName() + ".");
            markClass();
        });
    }

    private void markClass() {
        Path answers = list;
        Path folder = maps;
        boolean lenient = anyTie.isSelected();
        if (answers == null) {
            return;
        }
        showClass(null, "Marking " + answers.getFileName() + "…");
        String against = folder == null ? "" : " Marked against the maps in " + folder.getFileName() + ".";
        run(
                table,
                () -> ClassMarks.of(
                        answers,
                        folder == null
                                ? Exercises.of(marker(lenient))
                                : Exercises.in(
                                        folder,
                                        file -> new Marker(MapFiles.read(file).scenario(), lenient))),
                made -> showClass(made, made.summary() + against + " " + String.join(" ", made.notices())),
                problem -> showClass(null, problem));
    }

    private void showClass(@Nullable ClassMarks marks, String text) {
        marked = marks;
        table.getItems().setAll(marks == null ? List.of() : marks.students());
        save.disabled().set(marks == null);
        summary.setText(text.strip());
    }

    private void save() {
        ClassMarks marks = Objects.requireNonNull(marked);
        Path answers = Objects.requireNonNull(list);
        String name = FilenameUtils.getBaseName(String.valueOf(answers.getFileName())) + "-results";
        dialogs.fileToSave(name, "CSV", "csv").ifPresent(target -> {
            Task<Path> task = Jobs.task("Saving the results", () -> {
                marks.write(target, List.of(answers));
                return target;
            });
            task.setOnSucceeded(event -> summary.setText(marks.summary() + " Wrote " + target.getFileName() + "."));
            task.setOnFailed(event -> summary.setText("Nothing was written. " + Jobs.explain(task.getException())));
            workspace.jobs().start(task, MARKING);
        });
    }

    /** Does some work for a part of the dialog, in place of any that is still being done for it. */
    private <T> void run(Node part, Callable<T> work, Consumer<T> then, Consumer<String> ifRefused) {
        Task<T> task = Jobs.task("Marking", work);
        task.setOnSucceeded(event -> then.accept(task.getValue()));
        task.setOnFailed(event -> ifRefused.accept(Jobs.explain(task.getException())));
        Optional.ofNullable(working.put(part, task)).ifPresent(Task::cancel);
        workspace.jobs().start(task, MARKING);
    }
}
