package org.starstep.ui.model;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.starstep.Programs;
import org.starstep.scenario.Edits;

class HeadroomTest {
    /** A collector does that whenever its space for survivors is full. */
    @Test
    void theWaitEndsAlsoIfTheCollectorPromotesAllThatSurvives(@TempDir Path folder) throws Exception {
        Programs.run(
                folder,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseG1GC",
                "-XX:MaxTenuringThreshold=0",
                "-Xms512m",
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                HugeMap.class.getName());
    }

    static final class HugeMap {
        public static void main(String[] args) {
            new Headroom().makeFor(Edits.blank(2048, 1024));
        }
    }
}
