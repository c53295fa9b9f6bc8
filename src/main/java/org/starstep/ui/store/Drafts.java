package org.starstep.ui.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.io.MapText;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Source.SavedFile;

/**
 * The folder of drafts. Each is an ordinary {@code .grid} or DOT file, with its facts in a {@code .properties} file beside it. A
 * window locks the draft that it has open, and the system frees that lock when the process dies, however it dies.
 */
public final class Drafts {
    private final Path folder;
    private final Map<Path, FileChannel> locks = new ConcurrentHashMap<>();
    private long lastWritten;

    public Drafts(Path dataFolder) {
        folder = dataFolder.resolve("drafts");
    }

    /** The drafts that no window has open, the newest first. */
    public List<Draft> available() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> FilenameUtils.isExtension(file.toString(), "grid", "dot") && !isLocked(file))
                    .map(Drafts::describe)
                    .sorted(Comparator.comparing(Draft::written).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    public void discard(Draft draft) throws IOException {
        delete(draft.copy());
    }

    /** Stores a map, and marks it as open in this window. */
    void write(OpenMap map) throws IOException {
        Path copy = copyOf(map);
        Files.createDirectories(folder);
        if (!locks.containsKey(copy)) {
            FileChannel channel =
                    FileChannel.open(beside(copy, "lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locks.put(copy, channel);
            channel.lock();
        }
        // If the process dies between the two files, the draft errs towards being unsaved.
        if (map.isUnsaved()) {
            writeFacts(map, copy);
            MapText.save(map.scenario(), copy);
        } else {
            MapText.save(map.scenario(), copy);
            writeFacts(map, copy);
        }
        // The newest draft is the one to come back to, and a file system's clock can give two writes the same time.
        lastWritten = Math.max(System.currentTimeMillis(), lastWritten + 1);
        Files.setLastModifiedTime(copy, FileTime.fromMillis(lastWritten));
    }

    /** Ends this window's hold on a map's draft, and deletes the draft unless it is to be kept. */
    void release(OpenMap map, boolean keep) throws IOException {
        Path copy = copyOf(map);
        FileChannel channel = locks.remove(copy);
        if (channel != null) {
            channel.close();
        }
        if (keep) {
            Files.deleteIfExists(beside(copy, "lock"));
        } else {
            delete(copy);
        }
    }

    private static void delete(Path copy) throws IOException {
        for (String extension : List.of("grid", "dot", "properties", "lock")) {
            Files.deleteIfExists(beside(copy, extension));
        }
    }

    private boolean isLocked(Path copy) {
        // Closing a second channel to a file would free this process's own lock on it.
        if (locks.containsKey(copy)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(beside(copy, "lock"), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException e) {
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static void writeFacts(OpenMap map, Path copy) throws IOException {
        Properties facts = new Properties();
        facts.setProperty("name", map.source().name());
        facts.setProperty("title", map.name());
        facts.setProperty("unsaved", Boolean.toString(map.isUnsaved()));
        SavedFile file = map.source().file();
        if (file != null) {
            facts.setProperty("file", file.path().toString());
            facts.setProperty("modified", Long.toString(file.modified()));
        }
        PropertyFiles.write(beside(copy, "properties"), facts);
    }

    private static Draft describe(Path copy) {
        Properties facts = PropertyFiles.read(beside(copy, "properties"));
        return new Draft(
                copy,
                facts.getProperty("name", "Untitled"),
                facts.getProperty("title", "Untitled"),
                Instant.ofEpochMilli(copy.toFile().lastModified()),
                !"false".equals(facts.getProperty("unsaved")),
                savedFile(facts));
    }

    private static @Nullable SavedFile savedFile(Properties facts) {
        try {
            Path path = Path.of(facts.getProperty("file", ""));
            return path.isAbsolute() ? new SavedFile(path, Long.parseLong(facts.getProperty("modified", ""))) : null;
        } catch (InvalidPathException | NumberFormatException e) {
            return null;
        }
    }

    private Path copyOf(OpenMap map) {
        return folder.resolve(map.source().id() + "." + MapText.extension(map.scenario()));
    }

    private static Path beside(Path copy, String extension) {
        return copy.resolveSibling(FilenameUtils.getBaseName(copy.toString()) + "." + extension);
    }
}
