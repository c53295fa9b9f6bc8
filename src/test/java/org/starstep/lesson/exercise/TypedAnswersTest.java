package org.starstep.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.starstep.Maps;
import org.starstep.io.MapFileException;
import org.starstep.scenario.Scenario;

class TypedAnswersTest {
    private static final String CHAIN = "S->A; A->C; C->G";

    @TempDir
    Path folder;

    private static List<String> read(Scenario scenario, String text) {
        return AnswerReader.of(scenario).read(text).entries().stream()
                .map(Answer.Entry::name)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S, A, C",
                "S->A->C",
                "s → a → c.",
                "S A\nC",
                "S-A-C",
                "SAC",
                "[\"S\",\"A\",\"C\"]",
                "1. S 2. A 3. C",
                "Order: S; A; C",
                "S(4), A (f=5), C (2+3=5)",
                "S: 4, A: 5, C: 5",
                "S, then A and then C",
                "Ｓ，Ａ，Ｃ",
                "S => A\u00A0=> C"
            })
    void nodesAreReadAsPeopleTypeThem(String text) throws MapFileException {
        assertThat(read(MarkingTest.graph(CHAIN), text)).containsExactly("S", "A", "C");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(0,0) (1,0)",
                "(0, 0), (1, 0)",
                "0,0 1,0",
                "0,0;1,0",
                "0,0-1,0",
                "[[0,0],[1,0]]",
                "(0,0)->(1,0)",
                "(0;0)(1;0)",
                "(0 0) (1 0)",
                "S (1,0)",
                "S (0,0), (1,0)",
                "1. (0,0) 2. (1,0)",
                "(0, 0): 2; (1, 0): 2",
                "(0,0) f=2 (1,0) f=2",
                "(0, 0) (1, 0)."
            })
    void cellsAreReadAsPeopleTypeThem(String text) {
        assertThat(read(Maps.typed("S.G"), text)).containsExactly("(0, 0)", "(1, 0)");
    }

    @Test
    void theCoordinatesOfTheCourseGovern() {
        Marker marker = new Marker(Maps.typed("S.G").with("coordinates", "row-col"), false);
        assertThat(marker.mark("(0,0) (0,1) (0,2)").isCorrect()).isTrue();
        assertThat(marker.mark("(0,0) (1,0) (2,0)").cause()).startsWith("x and y swapped");
    }

    @Test
    void namesMayHoldSpacesAndSignsAndDifferOnlyInCase() throws MapFileException {
        Scenario map = MarkingTest.graph("S->\"New York\"; York->\"Cluj-Napoca\"; \"Iași\"->G; ab->AB; \"A'\"->A");
        assertThat(read(map, "S new  york York Cluj-Napoca-iasi AB ab A' A"))
                .containsExactly("S", "New York", "York", "Cluj-Napoca", "Iași", "AB", "ab", "A'", "A");
        assertThatIllegalArgumentException().isThrownBy(() -> read(map, "S Ab")).withMessageContaining("could be");
    }

    @Test
    void whatIsNoNodeIsRefusedAndNotSkipped() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(MarkingTest.graph(CHAIN), "S, Q, C"))
                .withMessage("Turn 2 cannot be read: \"Q\" is not a node of the graph.");
        for (String text : List.of("(0,0) (1)", "0,0 1", "(0,0,2) (1,0,2)", "(0,0) east")) {
            assertThatIllegalArgumentException().isThrownBy(() -> read(Maps.typed("S.G"), text));
        }
    }

    private ClassMarks marked(Scenario scenario, String csv) throws IOException, MapFileException {
        return ClassMarks.of(
                Files.writeString(folder.resolve("class.csv"), csv), Exercises.of(new Marker(scenario, false)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,answer\nAnn,\"S, A, C\"\nB,\"S, C\"\n",
                "\uFEFFName;Order of expansions\r\nAnn;S, A, C\r\n;\r\nB;S, C\r\n",
                "Ann,S,A,C\nB,S,C,\n",
                "Ann;S;A;C\nB;S;C;\n",
                "Ann,S;A;C\nB,S;C\n",
                "Ann\tS A C\nB\tS C\n",
                "sep=;\nStudent;1;2;3\nAnn;S;A;C\nB;S;C\n",
                "Name,Sheet,Turn 1,Turn 2,Turn 3\nAnn,2,S,A,C\nB,Sheet 02,S,C,\n",
                "Week 3,,\n\nID,Name,Step 1,Step 2,Step 3,Comment\n1,Ann,S,A,C,late\n2,B,S,C,,\n",
                "answer,name\nS->A->C,Ann\nS->C,B\n"
            })
    void classListsAreReadAsSpreadsheetsSaveThem(String csv) throws IOException, MapFileException {
        assertThat(marked(MarkingTest.graph(CHAIN), csv).students())
                .extracting(student -> student.name() + " " + student.result() + student.firstWrong())
                .containsExactly("Ann correct", "B wrong2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Ann,(0,0) (1,0)", "Ann,\"0,0\",\"1,0\"", "Ann;0,0;1,0", "Name,1,2\nAnn,\"(0,0)\",\"(1,0)\""})
    void cellsSurviveTheCommasOfAList(String csv) throws IOException, MapFileException {
        assertThat(marked(Maps.typed("S.G"), csv).students())
                .extracting(student -> student.name() + " " + student.result())
                .containsExactly("Ann correct");
    }

    @Test
    void noStudentIsLostAndNamesStayText() throws IOException, MapFileException {
        ClassMarks marks = marked(MarkingTest.graph(CHAIN), "Doe, Jo;no idea\n=1+1;S A C\n@Al\n");
        assertThat(marks.summary()).isEqualTo("3 answers: 1 correct, 1 wrong, 1 unreadable.");
        Path list = folder.resolve("class.csv");
        marks.write(folder.resolve("out.csv"), List.of(list));
        assertThat(Files.readString(folder.resolve("out.csv")))
                .contains("\"Doe, Jo\",unreadable", "\n'=1+1,true", "\n'@Al,false,1");
        assertThatIllegalArgumentException().isThrownBy(() -> marks.write(list, List.of(list)));
    }

    @Test
    void aBrokenListIsRefused() {
        assertThatThrownBy(() -> marked(Maps.typed("S.G"), "Ann,\"(0,0)\nBo,S\n"))
                .hasMessageContaining("never closed");
        assertThatThrownBy(() -> marked(Maps.typed("S.G"), "\n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> marked(Maps.typed("S.G"), "name,answer\n")).hasMessageContaining("no students");
    }
}
