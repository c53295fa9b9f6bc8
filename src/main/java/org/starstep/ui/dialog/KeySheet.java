package org.starstep.ui.dialog;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;

/** The sheet of all keys. */
public final class KeySheet {
    /** One thing that keys do. */
    public record Row(String action, List<String> keys) {}

    /** Rows under a heading. */
    public record Group(String title, List<Row> rows) {
        /** The commands that have keys, and then further pairs of a key and what it does. */
        public static Group of(String title, List<Command> commands, List<Map.Entry<String, String>> others) {
            return new Group(
                    title,
                    Stream.concat(
                                    commands.stream()
                                            .filter(command ->
                                                    !command.keyNames().isEmpty())
                                            .map(command ->
                                                    new Row(command.name().replace("…", ""), command.keyNames())),
                                    others.stream().map(other -> new Row(other.getValue(), List.of(other.getKey()))))
                            .toList());
        }
    }

    private KeySheet() {}

    public static void show(Dialogs dialogs, List<List<Group>> columns) {
        HBox sheet = Parts.styled(new HBox(), "key-sheet");
        sheet.setId("key-sheet");
        for (List<Group> groups : columns) {
            VBox column = Parts.styled(new VBox(), "key-column");
            for (Group group : groups) {
                column.getChildren().add(Parts.label(group.title, "section-title"));
                for (Row row : group.rows) {
                    HBox line = Parts.styled(new HBox(Parts.label(row.action), Parts.spacer()), "key-row");
                    row.keys.forEach(key -> line.getChildren().add(Parts.label(key, "key")));
                    column.getChildren().add(line);
                }
            }
            sheet.getChildren().add(column);
        }
        dialogs.create("Keys", sheet, Dialogs.CLOSE).show();
    }
}
