package org.starstep.io;

import java.io.BufferedOutputStream;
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
import java.util.Locale;
import java.util.UUID;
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
        Path file = followLinks(target.toAbsolutePath());
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "That name belongs to a folder or a device");
        }
        if (exists && isReadOnly(file)) {
            throw new FileSystemException(file.toString(), null, "The file is read-only");
        }
        // Files.createTempFile would give a new file permissions for its owner alone.
        Path temporary = file.resolveSibling(".starstep-" + UUID.randomUUID() + ".tmp");
        FileChannel channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                if (exists) {
                    copyPermissions(file, temporary);
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.accept(CloseShieldOutputStream.wrap(out));
                out.flush();
                channel.force(true);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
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
