package org.starstep.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongLogTest {
    @Test
    void everyValueComesBackFromSmallAndLargeChunks() {
        int count = 4_500_000;
        LongLog log = new LongLog();
        for (int i = 0; i < count; i += 2) {
            log.append(7L * i, 7L * (i + 1));
        }
        log.trim();

        assertThat(log.size()).isEqualTo(count);
        assertThat(IntStream.range(0, count).filter(i -> log.get(i) != 7L * i)).isEmpty();
    }
}
