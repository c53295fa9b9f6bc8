package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StepsTest {
    @Property
    void aSampleIsInOrderAndKeepsBothEnds(
            @ForAll @IntRange(min = 1, max = 50_000_000) int total,
            @ForAll @IntRange(min = 1, max = 50) int every,
            @ForAll @IntRange(min = 2, max = 300) int most) {
        Steps steps = new Steps(1, Steps.LAST, every, most);
        int[] picked = steps.pick(total);
        assertThat(picked).startsWith(1).endsWith(total).isSorted().doesNotHaveDuplicates();
        assertThat(picked).hasSize(Math.min(most, steps.wanted(total)));
    }

    @Test
    void everyNthAddsTheEndOfTheRange() {
        assertThat(new Steps(3, 12, 4, 200).pick(18)).containsExactly(3, 7, 11, 12);
    }

    @Test
    void aStepThatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> Steps.only(19).pick(18)).hasMessage("There is no step 19: the search has 18 steps.");
    }
}
