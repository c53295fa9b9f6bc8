package org.starstep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.explain.Playhead;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Survey;

/** Pins what the lessons say of their maps, where the number does not come from a run. */
class BundledLessonsTest {
    private static final Map<String, Lesson> LESSONS =
            Lessons.NAMES.stream().collect(Collectors.toMap(name -> name, Lessons::bundled));

    private static Lesson.Page page(String lesson, String title) {
        return LESSONS.get(lesson).pages().stream()
                .filter(page -> page.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    static String text(Lesson.Page page) {
        return page.blocks().stream().map(BundledLessonsTest::text).collect(Collectors.joining("\n"));
    }

    private static String text(Node node) {
        return node instanceof Text text
                ? text.getLiteral()
                : node instanceof Tex tex
                        ? "[" + tex.spoken() + "]"
                        : Lesson.children(node).stream()
                                .map(BundledLessonsTest::text)
                                .collect(Collectors.joining());
    }

    /** The narration of the steps that a page goes through. */
    private static String narration(Lesson.Page page) {
        Recording recording = page.setup().scenario().record();
        return IntStream.rangeClosed(page.setup().step(), Math.min(page.setup().until(), recording.steps()))
                .mapToObj(
                        step -> new Playhead(recording, step).beat().sentence().toString())
                .collect(Collectors.joining(" "));
    }

    @Test
    void noPageShowsItsMarkup() {
        assertThat(Lessons.contents()).allMatch(entry -> !entry.summary().isEmpty());
        LESSONS.values().stream()
                .flatMap(lesson -> lesson.pages().stream())
                .forEach(page -> assertThat(
                                text(page).replaceAll("\\[[^]]*]", "").replaceAll("[AD]\\*", ""))
                        .as(page.title())
                        .isNotBlank()
                        .doesNotContain("$", "\\", "{", "}", "_", "*", "|", "`"));
    }

    @Test
    void theFirstLessonHasItsThreeParts() {
        assertThat(LESSONS.get("astar").pages().stream().map(Lesson.Page::part).distinct())
                .containsExactly("The mathematics", "See it work", "The code");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            astar     | Into the wall                  | follows it to (4, 2)   | Expand (4, 2). Five open cells tie at f = 8, and it has the largest g, 6. No neighbour
            astar     | A cheaper way                  | From (2, 1) it costs only 4 | It improves (2, 2), where g = 4 beats 6.
            astar     | A cheaper way                  | happens to (1, 2)      | It improves (1, 2)
            astar     | Why not stop sooner?           | opened with [g = 10]   | It improves G, where g = 7 beats 10.
            astar     | In Python                      | an improved node       | It improves
            astar     | In Java                        | reopen C               | It reopens C
            cost      | Three operations               | Decrease               | It improves
            reopening | A second look                  | reopens C              | It reopens C, where g = 3 beats 5.
            reopening | If closed stays closed         | costs 11 in place of 9 | it passes over C
            hierarchy | Search the small graph         | expands 12 nodes       | It is the goal: the abstract path
            memory    | Depth-first, within a bound    | the next bound         | The bound rises
            """)
    void aPageShowsWhatItSays(String lesson, String title, String says, String shows) {
        assertThat(text(page(lesson, title))).contains(says);
        assertThat(narration(page(lesson, title))).contains(shows);
    }

    @Test
    void theHeuristicsAreWhatTheyAreSaidToBe() {
        Lesson.Page drop = page("reopening", "Admissible, but not consistent");
        Recording recording = drop.setup().scenario().record();
        NamedGraph graph = recording.scenario().graph();
        int a = graph.node("A");
        int c = graph.node("C");

        assertThat(text(drop)).contains("falls by 6, on a move that costs 1", "[g = 5]", "costs 3");
        assertThat(recording.h(a) - recording.h(c)).isEqualTo(6 * Cost.ONE);
        assertThat(graph.edges()).contains(new Edge(a, c, Cost.ONE, false));
        assertThat(recording.frameAt(drop.setup().until()).g(c)).isEqualTo(5 * Cost.ONE);
        assertThat(new Survey(recording).fromStart().from(c)).isEqualTo(3 * Cost.ONE);
        assertThat(Stream.of(drop, page("reopening", "On a grid too"), page("cost", "Martelli’s graph")))
                .map(page -> page.setup().scenario().audit())
                .allMatch(audit -> audit.admissible() && !audit.consistent());
    }

    @Test
    void theHeapsPageShowsEachOperationAtWorkAndDrawsTheWholeHeap() {
        PageSetup setup = page("cost", "Three operations").setup();
        Recording recording = setup.scenario().record();
        HeapReplay replay = new HeapReplay(recording);

        assertThat(IntStream.rangeClosed(setup.step(), recording.steps())
                        .boxed()
                        .flatMap(step ->
                                List.copyOf(replay.seek(recording.frameAt(step)).operations()).stream())
                        .filter(operation -> operation.swaps() > 0)
                        .map(HeapReplay.Operation::kind))
                .contains(HeapReplay.Kind.values());
        assertThat(replay.entries())
                .noneMatch(entry -> entry.node() == recording.query().goal());
        assertThat(recording.result().counters().maxOpen()).isLessThanOrEqualTo(15);
    }

    @Test
    void theBetterInformedHeuristicDoesExpandMore() {
        PageSetup setup = page("ties", "Better informed, and more work").setup();
        long[] expanded = setup.compared().stream()
                .mapToLong(pane ->
                        setup.scenario().withSettings(pane).solve().counters().expanded())
                .toArray();

        assertThat(expanded[0]).isGreaterThan(expanded[1]);
    }

    @Test
    void theRepairsBeginWhereTheirPagesDo() {
        PageSetup repair = page("replanning", "A door closes").setup();
        PageSetup robot = page("replanning", "A start that moves").setup();

        assertThat(repair.scenario().record().lastStep()).isEqualTo(repair.step());
        assertThat(robot.scenario().record().lastStep()).isGreaterThan(robot.step());
    }

    @Test
    void martellisGraphDoublesTheWorkWithEachNode() {
        Lesson.Page page = page("cost", "One more node, twice the work");
        NamedGraph shown = page.setup().scenario().graph();
        NamedGraph member = Martelli.graph(5).graph();

        assertThat(shown.edges()).containsExactlyInAnyOrderElementsOf(member.edges());
        assertThat(shown.vertices().stream().map(Vertex::h))
                .containsExactlyElementsOf(
                        member.vertices().stream().map(Vertex::h).toList());
        for (int k : new int[] {2, 3, 5, 10, 20}) {
            Result result = Martelli.graph(k).solve();
            assertThat(result.counters().expanded()).isEqualTo(1L << (k - 1));
            assertThat(result.isShortest()).isTrue();
        }
        assertThat(text(page)).contains("516", "10512", "20524,288");
    }
}
