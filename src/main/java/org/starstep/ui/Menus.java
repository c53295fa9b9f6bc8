package org.starstep.ui;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.store.Preferences;

/** Makes the menu bar from the table of commands. */
final class Menus {
    private Menus() {}

    static MenuBar bar(Commands commands, Preferences preferences, Opening opening) {
        MenuBar bar = new MenuBar();
        for (Commands.Section section : commands.menus()) {
            Menu menu = new Menu("_" + section.title());
            for (List<Command> run : section.runs()) {
                if (!menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }
                for (Command command : run) {
                    menu.getItems().add(command.menuItem());
                    if (command.id().equals("open")) {
                        menu.getItems().add(recentFiles(menu, preferences, opening));
                    }
                }
            }
            bar.getMenus().add(menu);
        }
        return bar;
    }

    private static Menu recentFiles(Menu parent, Preferences preferences, Opening opening) {
        Menu recent = new Menu("Open recent");
        parent.setOnShowing(event -> {
            recent.getItems()
                    .setAll(preferences.recentFiles().stream()
                            .map(path -> item(path, opening))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        });
        return recent;
    }

    private static MenuItem item(Path path, Opening opening) {
        Path folder = path.resolveSibling("").getFileName();
        return Parts.item(path.getFileName() + (folder == null ? "" : " · " + folder), () -> opening.open(path));
    }
}
