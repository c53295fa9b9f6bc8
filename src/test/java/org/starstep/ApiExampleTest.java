package org.starstep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiExampleTest {
    @Test
    void theExampleInTheDocsPrintsWhatTheDocsSay(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("docs/java-api.md"));
        Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .isEqualToNormalizingNewlines(block(page, "text"));
        assertThat(java.waitFor()).isZero();
    }

    private static String block(String page, String language) {
        int start = page.indexOf("```" + language + "\n") + language.length() + 4;
        return page.substring(start, page.indexOf("```", start));
    }
}
