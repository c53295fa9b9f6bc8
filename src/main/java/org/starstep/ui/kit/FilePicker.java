package org.starstep.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user for a file. Tests put their own in place of the system's dialogs, which need a desktop. */
public interface FilePicker {
    /** A file to open, with one of these extensions. */
    Optional<Path> open(Window owner, Path folder, List<String> extensions);

    /** A file to write. The dialog asks before it names one that exists, but may not add the extension. */
    Optional<Path> save(Window owner, Path suggestion, String kind, String extension);

    /** A folder that exists. */
    Optional<Path> folder(Window owner, Path start, String title);

    /** The system's own dialogs. */
    final class Native implements FilePicker {
        @Override
        public Optional<Path> open(Window owner, Path folder, List<String> extensions) {
            FileChooser chooser = chooser("Open", folder, "Files that open here", extensions);
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
            return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
        }

        @Override
        public Optional<Path> save(Window owner, Path suggestion, String kind, String extension) {
            FileChooser chooser = chooser("Save as", suggestion.resolveSibling(""), kind, List.of(extension));
            chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
            return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
        }

        @Override
        public Optional<Path> folder(Window owner, Path start, String title) {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle(title);
            chooser.setInitialDirectory(existing(start));
            return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
        }

        private static @Nullable File existing(Path folder) {
            return folder.toFile().isDirectory() ? folder.toFile() : null;
        }

        private static FileChooser chooser(String title, Path folder, String kind, List<String> extensions) {
            FileChooser chooser = new FileChooser();
            chooser.setTitle(title);
            chooser.setInitialDirectory(existing(folder));
            List<String> patterns =
                    extensions.stream().map(extension -> "*." + extension).toList();
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
            return chooser;
        }
    }
}
