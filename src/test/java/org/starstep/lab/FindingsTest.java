package org.starstep.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.explain.Prose;

class FindingsTest {
    private static String ofLastSeries(Experiment experiment) {
        Results results = Lab.run(experiment);
        return new Findings(results, results.curves().get(results.curves().size() - 1))
                .paragraphs().stream().map(Prose::toString).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CORRIDOR | 10,20,30     | RELAXED  | 3 | ''                  | is exactly 3D in all 3 runs
            CORRIDOR | 10,20,30     | RELAXED  | 3 | ''                  | expanded = D, relaxed = 3D and inserted = 3D + 1
            CORRIDOR | 10,20,30     | EXPANDED | 3 | ''                  | The slope is 66.7% below the expected 3.
            CORRIDOR | 10,20,30     | EXPANDED | 3 | ''                  | “3D expansions” counts the neighbours relaxed
            CORRIDOR | 10,20,30     | EXPANDED | 0 | ''                  | no percentage of 0 can be taken
            CORRIDOR | 10           | EXPANDED | 3 | ''                  | No line can be fitted
            CORRIDOR | 10,20        | EXPANDED |   | ''                  | its errors are unknown
            CORRIDOR | 10,20,30     | REOPENED |   | ''                  | is 0 in every run
            CORRIDOR | 10,20,30     | REOPENED |   | ''                  | There is no exponent of growth
            CORRIDOR | 0,10,20,30   | EXPANDED |   | ''                  | It leaves out 1 point at 0.
            CORRIDOR | 10,20,30     | EXPANDED |   | algorithm=jps       | is 1 in every run
            CORRIDOR | 10,20,30,40  | EXPANDED |   | max-expansions=35   | 1 of 4 runs stopped at max-expansions
            CORRIDOR | 10,20        | EXPANDED |   | max-expansions=0    | and there is none
            OPEN     | 10,20,...,70 | EXPANDED |   | algorithm=dijkstra  | 160D − 2,399, which explains 95.5%
            OPEN     | 10,20,...,70 | EXPANDED |   | algorithm=dijkstra  | bend upwards
            OPEN     | 10,20,...,70 | EXPANDED |   | ''                  | avoids 99% of Dijkstra’s expansions
            DIAGONAL | 10,20,...,70 | EXPANDED |   | heuristic=euclidean | close to quadratic
            """)
    void theSentencesFollowFromTheNumbers(
            MapLayout layout, String distances, Count count, Double expected, String series, String words) {
        assertThat(ofLastSeries(Experiments.of(layout, distances, count, expected, series)))
                .contains(words)
                .doesNotContain("NaN", "Infinity");
    }

    @Test
    void nothingIsSaidThatTheNumbersDoNotShow() {
        assertThat(ofLastSeries(Experiments.of(MapLayout.CORRIDOR, "10,20,30,40", Count.EXPANDED, 1.0, "")))
                .contains("equals the expected 1")
                .doesNotContain("A law stated", "bend", "shortest", "spread", "left out");
    }

    @Test
    void aSeriesIsHeldAgainstTheFirstAndLongerPathsAreOwnedUpTo() {
        assertThat(ofLastSeries(Preset.TIES.experiment()))
                .contains("3.5 times as high at D = 10 and 18.5 times as high at D = 70");
        assertThat(ofLastSeries(Experiments.random("10,20,30", 0.3, 1, 10, "", "weight=3")))
                .containsPattern("not the shortest in \\d+ of 30 runs")
                .contains("The trials spread most");
    }

    @Test
    void roundingNeverMakesANearMissLookExact() {
        assertThat(Numbers.rSquared(0.999993745)).isEqualTo("0.99999");
        assertThat(Numbers.percent(99.98)).isEqualTo("99.98%");
        assertThat(Numbers.percent(0.004)).isEqualTo("0.004%");
        assertThat(Numbers.of(0.00043)).isEqualTo("0.00043");
        assertThat(Numbers.of(-1234.5)).isEqualTo("−1,234.5");
    }
}
