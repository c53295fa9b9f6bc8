package org.starstep.ui;

import java.util.ArrayList;
import java.util.List;
import org.starstep.ui.exercise.ExerciseCommands;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Workspace;

/** The Teach menu: lessons and presenting, and then practice, worksheets and marking. */
final class TeachCommands {
    private final List<List<Command>> runs = new ArrayList<>();
    private final LessonCommands lessons;

    TeachCommands(Workspace workspace, Dialogs dialogs, MapView map) {
        lessons = new LessonCommands(workspace, dialogs, map);
        runs.addAll(lessons.runs());
        runs.add(ExerciseCommands.of(workspace, dialogs));
    }

    LessonCommands lessons() {
        return lessons;
    }

    Commands.Section menu() {
        return new Commands.Section("Teach", runs);
    }
}
