package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.Family;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Scenario;

class RoundTextTest {
    @Test
    void editsAreReadHoweverTheyAreSpaced() {
        assertThat(RoundText.format(RoundText.parse(" (3, 2) = # , 4,2=1; 0,1=7 1,0=s 2,2=G")))
                .isEqualTo("3,2=# 4,2=. 0,1=7 1,0=S 2,2=G");
    }

    @Property(seed = "41", tries = 100)
    void savingKeepsTheRounds(@ForAll long seed) throws MapFileException {
        Scenario scenario = Family.wild(Algorithm.DSTAR_LITE, new Random(seed * 0x9E3779B97F4A7C15L));

        assertThat(MapFiles.parse(GridText.write(scenario), "saved").scenario()).isEqualTo(scenario);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,0 | is not an edit
            '' | is not an edit
            1,0=X | cannot become "X"
            1,0=0 | cannot become "0"
            a,0=# | is not a cell
            7,0=# | Change 2 edits (7, 0), which is off the map
            1,0=S | Change 2 leaves the start (1, 0) on a wall
            """)
    void aBadRoundIsRefusedWithItsLine(String round, String cause) {
        assertThatThrownBy(() -> MapFiles.parse("change: 1,0=#\nchange: " + round + "\nS.G", "bad"))
                .hasMessageContainingAll("line 2", cause);
    }
}
