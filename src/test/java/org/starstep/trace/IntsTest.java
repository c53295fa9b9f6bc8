package org.starstep.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntsTest {
    @ParameterizedTest
    @ValueSource(ints = {1000, 1 << 22, (1 << 22) + 1, (1 << 23) + 500})
    void aRangeReadsTheSameAcrossSlabs(int length) {
        Ints ints = new Ints(length);
        IntStream.range(0, length).forEach(index -> ints.set(index, 3 * index));
        int[] last = new int[1000];

        ints.read(length - 1000, last, 1000);

        assertThat(last)
                .isEqualTo(IntStream.range(length - 1000, length)
                        .map(index -> 3 * index)
                        .toArray());
        assertThat(ints.get(length - 1)).isEqualTo(3 * (length - 1));
        ints.clear();
        assertThat(ints.get(length - 1)).isZero();
    }
}
