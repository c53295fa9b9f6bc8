package org.starstep.ui;

import java.util.ArrayList;
import java.util.List;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Workspace;

/** The Teach menu: lessons and presenting, and then practice, worksheets and marking. */
final class TeachCommands {
    private final List<List<Command>> runs = new ArrayList<>();

    @SuppressWarnings("UnusedVariable")
    TeachCommands(Workspace workspace, Dialogs dialogs, MapView map) {}

    Commands.Section menu() {
        return new Commands.Section("Teach", runs);
    }
}
