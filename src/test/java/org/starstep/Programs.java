package org.starstep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs other programs for tests. */
public final class Programs {
    private Programs() {}

    /** What a command prints in a folder. It must succeed. */
    public static String run(Path folder, String... command) throws Exception {
        Path log = folder.resolve("program.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.getOutputStream().close();
        boolean ended = process.waitFor(2, TimeUnit.MINUTES);
        process.destroyForcibly();
        String output = new String(Files.readAllBytes(log), UTF_8);
        assertThat(ended && process.exitValue() == 0)
                .as("%s printed: %s", String.join(" ", command), output)
                .isTrue();
        return output;
    }
}
