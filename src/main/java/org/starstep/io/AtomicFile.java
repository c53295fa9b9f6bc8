package org.starstep.io;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Writes a file whole or not at all. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;

    private AtomicFile() {}

    /**
     * Writes a temporary file beside the target, forces it to disk and moves it into place. A symbolic link is followed,
     * and an existing file keeps its permissions. Whatever is thrown, the old file is whole and the temporary one gone.
     */
    public static void write(Path target, IOConsumer<OutputStream> content) throws IOException {
        try (Draft draft = draft(target, content)) {
            commit(List.of(draft));
        }
    }

    /** New content that waits beside its file. Closing it discards it, unless it has been committed. */
    public static final class Draft implements Closeable {
        private final Path file;
        private final Path temporary;

        private Draft(Path file) {
            this.file = file;
            // Files.createTempFile would give a new file permissions for its owner alone.
            String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
            temporary = file.resolveSibling(".starstep-" + unique + ".tmp");
        }

        private Path backup() {
            return temporary.resolveSibling(temporary.getFileName() + ".old");
        }

        private void restore() throws IOException {
            if (Files.exists(backup())) {
                Files.move(backup(), file, StandardCopyOption.ATOMIC_MOVE);
            } else if (!Files.exists(temporary)) {
                Files.deleteIfExists(file);
            }
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(temporary);
        }
    }

    /** The first half of {@link #write}, for files that must appear together. */
    public static Draft draft(Path target, IOConsumer<OutputStream> content) throws IOException {
        Path file = followLinks(target.toAbsolutePath());
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "That name belongs to a folder or a device");
        }
        if (exists && isReadOnly(file)) {
            throw new FileSystemException(file.toString(), null, "The file is read-only");
        }
        Draft draft = new Draft(file);
        FileChannel channel =
                FileChannel.open(draft.temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try (channel) {
            if (exists) {
                copyPermissions(file, draft.temporary);
            }
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.accept(CloseShieldOutputStream.wrap(out));
            out.flush();
            channel.force(true);
        } catch (IOException | RuntimeException | Error e) {
            draft.close();
            throw e;
        }
        return draft;
    }

    /** Moves drafts into place. If one cannot be moved, those before it are taken back and their old files restored. */
    public static void commit(List<Draft> drafts) throws IOException {
        Deque<Draft> begun = new ArrayDeque<>();
        try {
            for (Draft draft : drafts) {
                // Nothing can fail after the last move, so its old file needs no backup.
                if (begun.size() < drafts.size() - 1) {
                    if (Files.isRegularFile(draft.file)) {
                        Files.move(draft.file, draft.backup(), StandardCopyOption.ATOMIC_MOVE);
                    }
                    begun.push(draft);
                }
                Files.move(draft.temporary, draft.file, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            IOConsumer.forAll(Draft::restore, begun);
            throw e;
        }
        for (Draft draft : begun) {
            Files.deleteIfExists(draft.backup());
        }
    }

    /** Unlike {@code toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path file = path;
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "The name is a link that leads back to itself");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    /** The administrator may write to any file, but one that is marked read-only is still meant to stay. */
    private static boolean isReadOnly(Path file) throws IOException {
        return !Files.isWritable(file)
                || (hasPermissions(file)
                        && !PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
                                .contains("w"));
    }

    private static boolean hasPermissions(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (!hasPermissions(from)) {
            return;
        }
        // A memory stick gives all files the same permissions, and refuses to set any.
        if (!Files.getPosixFilePermissions(from).equals(Files.getPosixFilePermissions(to))) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    /** Why a write failed, as a sentence for the user. It names no file. */
    public static String explain(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "The folder is read-only, or you have no permission to write there.";
        }
        if (failure instanceof NoSuchFileException) {
            return "The folder does not exist.";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "A file of that name is in the way.";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        if (reason == null || reason.isBlank()) {
            return "The disk reported an error.";
        }
        String words = reason.toLowerCase(Locale.ROOT);
        if (Stream.of("no space", "not enough space", "quota").anyMatch(words::contains)) {
            return "The disk is full.";
        }
        if (words.contains("read-only file system")) {
            return "The disk is read-only.";
        }
        return reason.endsWith(".") ? reason : reason + ".";
    }
}
