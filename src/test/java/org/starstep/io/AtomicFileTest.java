package org.starstep.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    private static void write(Path file, String text) throws IOException {
        AtomicFile.write(file, out -> {
            try (out) {
                out.write(text.getBytes(UTF_8));
            }
        });
    }

    @Test
    void aFailureLeavesTheOldFileAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("a.grid"), "old");
        IOException full = new IOException("No space left on device");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw full;
                }))
                .isSameAs(full);
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.grid");
        assertThat(AtomicFile.explain(full)).isEqualTo("The disk is full.");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndPermissionsSurvive() throws IOException {
        Path file = folder.resolve("a.grid");
        Path link = Files.createSymbolicLink(folder.resolve("link.grid"), file.getFileName());
        write(link, "first");
        assertThat(Files.getPosixFilePermissions(file))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        write(link, "second");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("second");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aReadOnlyFileIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.grid"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThat(explainWriteTo(file)).isEqualTo("The file is read-only.");
        assertThat(file).hasContent("old");
    }

    @Test
    void otherCausesAreExplained() {
        assertThat(explainWriteTo(folder.resolve("lost/a.grid"))).isEqualTo("The folder does not exist.");
        assertThat(explainWriteTo(folder)).contains("a folder");
        assertThat(AtomicFile.explain(new AccessDeniedException("a.grid"))).contains("folder is read-only");
    }

    private static String explainWriteTo(Path file) {
        try {
            write(file, "new");
            return "written";
        } catch (IOException e) {
            return AtomicFile.explain(e);
        }
    }
}
