package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.starstep.io.MapFiles;
import org.starstep.trace.Frame;

class ReopeningsTest {
    @Test
    void eachRoundMarksOnlyWhatItHasReopenedItself() throws Exception {
        Scenario map = MapFiles.read(Path.of("maps/reopening.grid")).scenario().with("reopen", "yes");
        Round same = new Round(List.of(new Round.Edit(map.start(), Round.START)));
        Recording recording = map.withRounds(List.of(same)).record();
        Frame frame = recording.frameAt(0);

        for (int step = 1; step <= recording.steps(); step++) {
            frame.seek(step);
            Reopenings reopenings = recording.at(step).reopenings();
            long marked = IntStream.range(0, map.board().nodeCount())
                    .filter(node -> reopenings.includes(node, frame))
                    .count();

            assertThat(marked).as("step %d", step).isEqualTo(frame.reopened());
        }
        assertThat(frame.reopened()).isEqualTo(1);
    }
}
