package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.Maps;
import org.starstep.graph.Cost;

class FormulaTest {
    private static final Scenario FIELD = Maps.typed("moves: 8", "", "S....", ".#...", "....G");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dx + 10 * dy             | 24
        2 ^ 3 ^ 2                | 512
        5 + -2 ^ 2               | 1
        2 ^ -1                   | 0.5
        9 + -7 % 4               | 6
        7.5 % 2                  | 1.5
        max(1, dx, dy) - min(dx, dy, 3) | 2
        abs(x - dx) + SQRT(9)    | 7
        manhattan - chebyshev    | 2
        perfect                  | 4.83
        9 − 1 × dy               | 7
        """)
    void arithmeticIsAsOnPaper(String formula, String atTheStart) {
        assertThat(Cost.format(FIELD.with("heuristic", formula).record().h(0))).isEqualTo(atTheStart);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dx +           | ends too soon
        dx dy          | operator
        2dx            | operator
        max(dx)        | two or more
        sqrt dx        | one value
        (dx + 1        | closing bracket
        1,5            | point
        dx ** 2        | power
        sin(dx)        | "sin" is not known
        System.exit(0) | not known
        dx; dy         | cannot stand
        dx - 1         | negative at (4, 0)
        1 / dy         | no number at (0, 2)
        sqrt(x - 1)    | no number at (0, 0)
        10 ^ (6 + dx)  | 1,000,000,000 at (0, 0)
        """)
    void aFaultIsNamed(String formula, String message) {
        assertThatThrownBy(() -> FIELD.with("heuristic", formula).solve())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aWallMayHaveAnyValue() {
        assertThat(FIELD.with("heuristic", "1 / (abs(x - 1) + abs(y - 1))")
                        .solve()
                        .found())
                .isTrue();
    }

    @Test
    void everyCellOfALargeMapIsEvaluatedAndChecked() {
        Scenario large = Edits.blank(700, 900);
        Recording recording = large.with("heuristic", "x + 700 * y")
                .with("max-expansions", "1")
                .record();

        assertThat(IntStream.range(0, 700 * 900).filter(node -> recording.h(node) != node * Cost.ONE))
                .isEmpty();
        assertThatThrownBy(() -> large.with("heuristic", "1597.5 - x - y").solve())
                .hasMessageContaining("negative at (699, 899)");
    }

    @Test
    void theLongestFormulaMayBeNestedAllTheWay() {
        String nested = "(".repeat(499) + "dx" + ")".repeat(499);

        assertThat(FIELD.with("heuristic", nested).record().h(0)).isEqualTo(4 * Cost.ONE);
        assertThatThrownBy(() -> FIELD.with("heuristic", "-" + nested)).hasMessageContaining("1,000 characters");
    }

    /** The runner is shared, so its table of values is carried from map to map and from goal to goal. */
    @Test
    void octileTypedOutSearchesAndAuditsAsOctileDoes() {
        Runner runner = new Runner();
        for (long seed = 0; seed < 300; seed++) {
            Scenario named = Maps.random(seed).with("diagonal-cost", "sqrt2").with("heuristic", "octile");
            Scenario typed = named.with("heuristic", "max(dx,dy)+(sqrt(2)-1)*min(dx,dy)");

            assertThat(runner.solve(typed)).isEqualTo(named.solve());
            assertThat(runner.audit(typed)).isEqualTo(named.audit());
        }
    }
}
