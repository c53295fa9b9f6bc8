package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphEndsTest {
    @ParameterizedTest
    @CsvSource({
        "S -> A -> G -> Z, S, G",
        "A -> B -> C, A, C",
        "S -> A -> B, S, B",
        "H -> I -> G, H, G",
        "start=Z; Z -> A -> B, Z, B",
        "goal=A; B -> C -> A, B, A",
        "start=G; G -> H, G, H",
        "A, A, A"
    })
    void aMissingEndIsNotPutOnTheOther(String statements, String start, String goal) throws MapFileException {
        GraphFile placed = (GraphFile)
                MapFiles.parse("digraph {" + statements + "}", "text").withEndsPlaced();

        assertThat(placed.start()).isEqualTo(start);
        assertThat(placed.goal()).isEqualTo(goal);
    }
}
