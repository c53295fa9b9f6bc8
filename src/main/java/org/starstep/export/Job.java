package org.starstep.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOConsumer;
import org.starstep.graph.Interruption;

/**
 * One writing of an export.
 *
 * @param target the file that the user named
 * @param progress is told the share that is done
 */
record Job(Path target, Output output, DoubleConsumer progress) {
    /** Does some writing, and returns its files. If it fails or its thread is interrupted, no file has changed. */
    static List<Path> run(Path target, Predicate<Path> mayOverwrite, DoubleConsumer progress, IOConsumer<Job> writing)
            throws IOException {
        try (ExitGuard unused = new ExitGuard();
                Output output = new Output(mayOverwrite)) {
            output.makeFolderFor(target);
            writing.accept(new Job(target, output, progress));
            return output.commit();
        } catch (UncheckedIOException e) {
            Interruption.check();
            throw Objects.requireNonNull(e.getCause());
        } catch (IOException e) {
            // An interrupt closes the channel that is being written, which is no fault of the disk.
            Interruption.check();
            throw e;
        }
    }

    /** Counts from 0, with progress, and stops if the thread is interrupted. */
    void repeat(int count, IOConsumer<Integer> action) throws IOException {
        for (int index = 0; index < count; index++) {
            Interruption.check();
            action.accept(index);
            progress.accept((index + 1.0) / count);
        }
    }

    void forEachShot(Film film, IOConsumer<Film.Shot> action) throws IOException {
        repeat(film.length(), index -> action.accept(film.shot(index)));
    }

    void write(IOConsumer<OutputStream> content) throws IOException {
        output.add(target, content);
    }

    void writeText(IOConsumer<Writer> content) throws IOException {
        write(out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            content.accept(writer);
            writer.flush();
        });
    }
}
