package org.starstep.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.starstep.graph.Interruption;
import org.starstep.io.AtomicFile;

/** The files of one export, which appear all together or not at all. */
final class Output implements Closeable {
    private final Predicate<Path> mayOverwrite;
    private final List<AtomicFile.Draft> drafts = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();

    /** Innermost first. */
    private final Deque<Path> madeFolders = new ArrayDeque<>();

    Output(Predicate<Path> mayOverwrite) {
        this.mayOverwrite = mayOverwrite;
    }

    /** Makes the folder of a file if it is missing, and takes it away again unless the export succeeds. */
    void makeFolderFor(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.exists(folder)) {
            makeFolderFor(folder);
            madeFolders.push(Files.createDirectory(folder));
        }
    }

    void add(Path file, IOConsumer<OutputStream> content) throws IOException {
        if (!mayOverwrite.test(file) && Files.exists(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        drafts.add(AtomicFile.draft(file, content));
        files.add(file);
    }

    /** Puts the files in place, and returns them. */
    List<Path> commit() throws IOException {
        Interruption.check();
        AtomicFile.commit(drafts);
        madeFolders.clear();
        return List.copyOf(files);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(drafts.toArray(Closeable[]::new));
        for (Path folder : madeFolders) {
            Files.delete(folder);
        }
    }
}
