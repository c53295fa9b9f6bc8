package org.starstep.ui.exercise;

import java.util.List;
import java.util.Objects;
import org.starstep.scenario.Walk;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Workspace;

/** The commands for practice, worksheets and marking. */
public final class ExerciseCommands {
    static final String STYLESHEET = Objects.requireNonNull(
                    ExerciseCommands.class.getResource("/org/starstep/assets/exercise.css"))
            .toExternalForm();

    private ExerciseCommands() {}

    public static List<Command> of(Workspace workspace, Dialogs dialogs) {
        WorksheetDialog worksheets = new WorksheetDialog(workspace, dialogs);
        return List.of(
                new Command("practise", "Practise", ifCovered(workspace, () -> PracticeScreen.show(workspace, dialogs)))
                        .keys("Shortcut+Shift+P"),
                new Command("worksheet", "Worksheets…", ifCovered(workspace, worksheets::show)),
                new Command(
                        "mark",
                        "Mark answers…",
                        ifCovered(workspace, () -> new MarkDialog(workspace, dialogs).show())));
    }

    private static Runnable ifCovered(Workspace workspace, Runnable action) {
        return () -> {
            try {
                Walk.check(workspace.document().scenario().settings().algorithm());
            } catch (IllegalArgumentException e) {
                workspace.notices().problem(Jobs.explain(e));
                return;
            }
            workspace.timeline().pause();
            action.run();
        };
    }
}
