package org.starstep.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.starstep.ui.dialog.KeySheet.Group;
import org.starstep.ui.exercise.ExerciseCommands;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Workspace;

/** The Teach menu: lessons and presenting, and then practice, worksheets and marking. */
final class TeachCommands {
    private final List<List<Command>> runs = new ArrayList<>();
    private final LessonCommands lessons;
    private final List<Command> exercises;

    TeachCommands(Workspace workspace, Dialogs dialogs, MapView map) {
        lessons = new LessonCommands(workspace, dialogs, map);
        runs.addAll(lessons.runs());
        exercises = ExerciseCommands.of(workspace, dialogs);
        runs.add(exercises);
    }

    LessonCommands lessons() {
        return lessons;
    }

    List<Group> keys() {
        return List.of(lessons.keys(), Group.of("Practice", exercises, List.of(Map.entry("H", "Practising: hint"))));
    }

    Commands.Section menu() {
        return new Commands.Section("Teach", runs);
    }
}
