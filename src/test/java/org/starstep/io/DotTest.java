package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.input.BrokenReader;
import org.apache.commons.io.input.SequenceReader;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.starstep.Graphs;
import org.starstep.graph.CostText;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.GraphBoard;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.TieBreak;

class DotTest {
    private static final List<String> AWKWARD = List.of(
            "node",
            "Old Town",
            "say \"hi\"",
            "back\\",
            "\\\"",
            "a\\nb",
            "Timișoara",
            "東京",
            "2a",
            "-1",
            "a->b",
            "<b>",
            "td",
            "//",
            " x",
            "1.5");

    private static String edges(String dot) throws MapFileException {
        NamedGraph graph = ((GraphFile) MapFiles.parse(dot, "text")).graph();
        return graph.edges().stream()
                .map(edge -> graph.name(edge.from())
                        + (edge.twoWay() ? "-" : ">")
                        + graph.name(edge.to())
                        + CostText.format(edge.cost()))
                .collect(Collectors.joining(" "));
    }

    private static Scenario awkward(long seed) {
        Scenario plain = Graphs.random(seed, true);
        NamedGraph graph = plain.graph().withVertices(node -> {
            Vertex vertex = plain.graph().vertex(node);
            return vertex.withName(AWKWARD.get(Math.floorMod(seed + node, AWKWARD.size())))
                    .at(vertex.x() / 7 - 9, vertex.y() / 3e7);
        });
        return plain.withBoard(new GraphBoard(graph, 0, graph.nodeCount() - 1))
                .withText("A \"title\" \\", "</script> }")
                .with(Settings.TIE_BREAK, TieBreak.values()[Math.floorMod(seed, 5)])
                .with("weight", "1.25");
    }

    @Property(tries = 200, seed = "75")
    void savingLosesNothing(@ForAll long seed) throws MapFileException {
        Scenario scenario = awkward(seed);

        MapFile read = MapFiles.parse(MapText.write(scenario), "text");

        assertThat(read.scenario()).isEqualTo(scenario);
        assertThat(read.savesInPlace()).isTrue();
    }

    @Test
    @Tag("external")
    void graphvizAcceptsWhatIsSavedAndWhatItWritesBackIsTheSameGraph(@TempDir Path folder) throws Exception {
        for (Scenario scenario : List.of(awkward(1), awkward(6), awkward(11), Gallery.load("romania"))) {
            Path file = folder.resolve("saved.dot");
            Path drawn = folder.resolve("drawn.gv");
            MapText.save(scenario, file);

            Process dot = new ProcessBuilder("dot", "-Tdot", "-o", drawn.toString(), file.toString())
                    .redirectErrorStream(true)
                    .start();

            assertThat(dot.getInputStream()).isEmpty();
            assertThat(dot.waitFor()).isZero();
            Scenario back = MapFiles.read(drawn).scenario();
            assertThat(back.graph().edges()).hasSameSizeAs(scenario.graph().edges());
            assertThat(back.solve()).isEqualTo(scenario.solve());
        }
    }

    static Stream<Arguments> statements() {
        return Stream.of(
                arguments("digraph { a -> b -> c [weight=2] }", "a>b2 b>c2"),
                arguments("graph { a -- b [label=\"2.5\"]; b -- c [label=road] }", "a-b2.5 b-c1"),
                arguments("digraph { a -> b [weight=3, label=\"5 km\"] }", "a>b3"),
                arguments("digraph { a -> b [dir=both]; b -> c [dir=none]; c -> d [dir=back] }", "a-b1 b-c1 d>c1"),
                arguments("digraph { edge [weight=4]; a -> b; { edge [weight=5]; b -> c } c -> d }", "a>b4 b>c5 c>d4"),
                arguments("digraph { a; b; c; a -> {b c}; {b; c} -> d }", "a>b1 a>c1 b>d1 c>d1"),
                arguments("digraph { a, b -> c, d [weight=2] }", "a>c2 a>d2 b>c2 b>d2"),
                arguments("strict graph { a -- b [weight=1]; b -- a [weight=5] }", "a-b5"),
                arguments("digraph { a -> b; a -> b [weight=0]; a -> a }", "a>b1 a>b0 a>a1"),
                arguments("digraph { a:n -> b:e:s [Weight=.5][color=red] }", "a>b0.5"),
                arguments("digraph { Timișoara -> Москва; 1 -> 2 }", "Timișoara>Москва1 1>21"),
                arguments("\uFEFF// mine\r\n/* too */ DiGraph G {\r\n\ta\u00A0->\u00A0b\r\n# note\r\n};\r\n", "a>b1"),
                arguments("digraph { \"a\\\nb\" -> c [tooltip=\"two\nlines\", xlabel=<<b>x</b>>] }", "ab>c1"),
                arguments("```dot\ndigraph { a -> b }\n```", "a>b1"));
    }

    @ParameterizedTest
    @MethodSource("statements")
    void itReadsAsGraphvizDoes(String dot, String edges) throws MapFileException {
        assertThat(edges(dot)).isEqualTo(edges);
    }

    @Test
    void settingsAndEstimatesMayStandWhereverDotAllows() {
        Scenario scenario = Graphs.parse("""
                digraph { graph [START=a, goal=c, "Tie-Break"=FIFO]; rankdir=LR; label="Quiz";
                  node [h=2]; a -> b; node [h=0]; b -> c; a [h=3.5, pos="1,2!"]; subgraph s { goal=b } }""");

        assertThat(scenario.graph().vertices())
                .extracting(vertex -> CostText.format(vertex.h()))
                .containsExactly("3.5", "2", "0");
        assertThat(scenario.graph().vertex(0).y()).isEqualTo(2);
        assertThat(scenario.settings()).hasToString("tie-break=fifo");
        assertThat(scenario.title()).isEqualTo("Quiz");
        assertThat(scenario.solve().route()).hasToString("a → b → c");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a [color=red]",
                "// why\na",
                "rankdir=LR; a",
                "subgraph cluster { a }",
                "a -> b [weight=2, label=road]"
            })
    void aFileThatASaveWouldImpoverishIsNotSavedInPlace(String statement) throws MapFileException {
        assertThat(MapFiles.parse("digraph { " + statement + " }", "text").savesInPlace())
                .isFalse();
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("a -> b [weight=-2]", "negative"),
                arguments("a -> b [label=\"2,5\"]", "\"2,5\", which is no number"),
                arguments("a -> b [label=2,5]", "a point, not a comma"),
                arguments("a -> b [weight=5km]", "runs into \"km\""),
                arguments("a -> b [cost=5]", "as its weight"),
                arguments("a -> b [wieght=5]", "as its weight"),
                arguments("a -> b [weight=\"1e10\"]", "limit"),
                arguments("a [h=far]", "no number"),
                arguments("a [heuristic=3]", "as h"),
                arguments("a [pos=\"1\"]", "two numbers"),
                arguments("tiebreak=fifo", "Did you mean \"tie-break\""),
                arguments("gaol=a", "Did you mean \"goal\""),
                arguments("tie-break=fifo", "needs quotes"),
                arguments("algorithm=fast", "one of: astar"),
                arguments("start=s; S", "There is one named \"S\""),
                arguments("a -- b", "A digraph has edges written ->"),
                arguments("a → b", "An edge is written ->"),
                arguments("“a” -> b", "straight double quotes"),
                arguments("\"\" -> b", "needs a name"),
                arguments("format=2; a", "newer Starstep"),
                arguments("{".repeat(30), "nested"),
                arguments("a } digraph { b", "one graph"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aRefusalNamesFileLineAndCause(String statement, String cause) {
        assertThatThrownBy(() -> MapFiles.parse("digraph {\n  x -> y;\n  " + statement + " }", "a.dot"))
                .isInstanceOf(MapFileException.class)
                .hasMessageStartingWith("a.dot, line 3: ")
                .hasMessageContaining(cause);
    }

    @Test
    void limitsAndEmptyFilesAreRefused(@TempDir Path folder) throws IOException {
        Path empty = Files.writeString(folder.resolve("empty.dot"), " \n");
        String nodes =
                IntStream.rangeClosed(0, 1000).mapToObj(String::valueOf).collect(Collectors.joining(" ", "{", "}"));

        assertThatThrownBy(() -> MapFiles.read(empty)).hasMessageContaining("empty");
        assertThatThrownBy(() -> edges("digraph {}")).hasMessageContaining("no nodes");
        assertThatThrownBy(() -> edges("digraph {" + nodes + "->" + nodes + "}"))
                .hasMessageContaining("1,000,000 edges");
        assertThatThrownBy(() -> edges("digraph { a -> b -> c [weight=600000000] }"))
                .hasMessageContaining("too large");
    }

    @Test
    void tooManyListedEdgesAreRefusedBeforeAnyIsParsed(@TempDir Path folder) throws IOException {
        String dot = "graph {\na [h=far]\n" + "a--\"b\"\n".repeat(NamedGraph.MAX_EDGES + 5) + "}";
        Path file = Files.writeString(folder.resolve("a.dot"), dot);
        String refusal = "a.dot, line 1000003: The graph has more than 1,000,000 edges, which is the limit.";

        assertThatThrownBy(() -> MapFiles.read(file)).hasMessageEndingWith(refusal);
        assertThatThrownBy(() -> MapFiles.parse(dot, "a.dot")).hasMessage(refusal);
    }

    @Test
    void onlyArrowsThatMakeAnEdgeCountTowardsTheLimit() {
        String most = "a->b\n".repeat(NamedGraph.MAX_EDGES);
        String noEdges =
                "// a->b\n# a->b\n/* a->b */ a [tooltip=\"\\\" a->b\", xlabel=<a--b>] a->{} {}->a a->subgraph s {}";

        for (String dot : List.of("digraph {" + most + noEdges + "}", "strict digraph {" + most + "a->b}")) {
            assertThatCode(() -> DotEdgeLimit.check(() -> new StringReader(dot)))
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void aFailureToReadAndAnInterruptionComeThroughTheParser() {
        Reader broken = new SequenceReader(new StringReader("digraph {" + "a;".repeat(9000)), new BrokenReader());
        assertThatThrownBy(() -> DotReader.read(broken, Reader::nullReader)).isInstanceOf(IOException.class);

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> edges("digraph { a -> b }")).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Property(tries = 1500, seed = "76")
    void anyDamageGivesAGraphOrARefusal(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(MapText.write(awkward(seed)));
        String signs = "{}[];,=\"\\->:<# \n0.aé";
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(4), String.valueOf(signs.charAt(random.nextInt(signs.length()))));
        }
        try {
            assertThat(DotReader.read(new StringReader(text.toString()), Reader::nullReader)
                            .graph()
                            .nodeCount())
                    .isPositive();
        } catch (MapFileException e) {
            assertThat(e.getMessage()).matches("(?s).*[.?;]").doesNotContain("null", "Exception", "expecting");
        }
    }
}
