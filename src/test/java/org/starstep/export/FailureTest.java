package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FailureTest {
    @TempDir
    Path folder;

    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aCancelledExportChangesNothing(Format format) throws IOException {
        Path target = Files.writeString(folder.resolve("out." + format.extension()), "old");
        Path first = Files.writeString(folder.resolve("out-001." + format.extension()), "old");
        Export export = Samples.small(Samples.WALKTHROUGH, format);
        assertThatThrownBy(() -> export.write(
                        target, any -> true, done -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        Thread.interrupted();
        assertThat(Samples.namesIn(folder)).hasSize(2);
        assertThat(List.of(target, first)).allSatisfy(file -> assertThat(file).hasContent("old"));
    }

    @Test
    void aCancelledSeriesTakesItsNewFoldersAway() {
        Export export = Samples.small(Samples.WALKTHROUGH, Format.SVG_SERIES);
        assertThatThrownBy(() -> export.write(
                        folder.resolve("a/b/%d.svg"),
                        any -> true,
                        done -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSeriesThatFailsWhileItIsPutInPlaceIsTakenBack() throws IOException {
        Path old = Files.writeString(folder.resolve("2.svg"), "old");
        Export export = Samples.small(Samples.WALKTHROUGH, Format.SVG_SERIES);
        DoubleConsumer blockAtTheEnd = done -> {
            if (done == 1) {
                Uncheck.run(() -> Files.createDirectories(folder.resolve("9.svg/inner")));
            }
        };
        assertThatThrownBy(() -> export.write(folder.resolve("%d.svg"), any -> true, blockAtTheEnd))
                .isInstanceOf(IOException.class);
        assertThat(Samples.namesIn(folder)).containsExactly("2.svg", "9.svg");
        assertThat(old).hasContent("old");
    }

    @Test
    void aFileIsOverwrittenOnlyWithLeave() throws IOException {
        Path old = Files.writeString(folder.resolve("5.svg"), "old");
        Export export = Samples.small(Samples.WALKTHROUGH, Format.SVG_SERIES);
        assertThatThrownBy(() -> export.write(folder.resolve("%d.svg"), any -> false, done -> {}))
                .isInstanceOf(FileAlreadyExistsException.class)
                .hasMessage(old.toString());
        assertThat(Samples.namesIn(folder)).containsExactly("5.svg");
        export.write(folder.resolve("%d.svg"));
        assertThat(Samples.namesIn(folder)).hasSize(18);
        assertThat(old).content().contains("Step 5 of 18");
    }
}
