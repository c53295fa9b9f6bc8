package org.starstep.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.starstep.Graphs;
import org.starstep.explain.Playhead;
import org.starstep.explain.SearchTree;
import org.starstep.graph.Vertex;
import org.starstep.io.Gallery;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.GraphEdits;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.scenario.Survey;

class GraphPainterTest {
    private static final Palette LIGHT = Theme.LIGHT.palette();

    private static Viewport view(Scenario map, int width, int height) {
        return new Viewport(Extent.of(map), Camera.FIT, new Rectangle(width, height), 1, true);
    }

    static Stream<Scenario> examples() {
        return Stream.concat(
                Gallery.maps().stream().filter(Scenario::isGraph),
                Stream.of(4, 7, 8, 12, 16)
                        .map(nodes -> ExamGraphs.generate(ExamGraphs.Kind.CONSISTENT, nodes, nodes % 8 == 0, nodes)));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("examples")
    void noTwoLabelsOfAnExampleCollide(Scenario map) {
        for (Viewport view : List.of(view(map, 620, 350), view(map, 970, 590), view(map, 1900, 1000))) {
            GraphSketch sketch = GraphSketch.of(map.graphBoard(), view, true);
            List<Rectangle2D> labels = new ArrayList<>();
            sketch.nodes().forEach(node -> labels.add(sketch.card(node)));
            assertThat(labels).hasSize(map.graph().nodeCount());
            for (Wiring.Link link : sketch.links()) {
                assertThat(sketch.ends()).noneMatch(end -> end.box().intersects(link.label()));
                assertThat(sketch.links())
                        .filteredOn(other -> other.wire().crosses(link.label()))
                        .isSubsetOf(link);
                assertThat(labels).noneMatch(link.label()::intersects);
                labels.add(link.label());
            }
            assertThat(labels).allMatch(view.visibleMap()::contains);
            labels.forEach(
                    label -> assertThat(labels).filteredOn(label::intersects).hasSize(1));
        }
    }

    @Test
    void cardsThatGrowInASparseGraphStayInView() {
        Scenario map = Graphs.parse("digraph { start=S; goal=G; S [pos=\"0,0\"]; G [pos=\"400,0\"] }");
        for (int width = 300; width < 1200; width += 50) {
            Viewport view = view(map, width, 500);
            GraphSketch sketch = GraphSketch.of(map.graphBoard(), view, true);

            assertThat(List.of(sketch.card(0), sketch.card(1))).allMatch(view.visibleMap()::contains);
        }
    }

    @Test
    void eachCardHasTheColourOfItsState() {
        Scenario map = Graphs.parse("""
                digraph { start=a; goal=d; a [pos="0,0"]; b [pos="1,0"]; c [pos="2,0"]; d [pos="3,0"]; a -> b -> c -> d }""");
        Viewport view = view(map, 900, 400);
        PixelSurface surface = new PixelSurface(900, 400);

        MapPainter.paint(surface, view, MapPicture.of(new Playhead(map.record(), 3), LIGHT));

        assertThat(Stream.of(0, 1, 2, 3)
                        .map(GraphSketch.of(map.graphBoard(), view, true)::card)
                        .map(card -> surface.image().getRGB((int) card.getMaxX() - 8, (int) card.getCenterY() - 8)))
                .containsExactly(LIGHT.closed(), LIGHT.current(), LIGHT.open(), LIGHT.surface());
    }

    @Test
    void oppositeAndParallelEdgesCanEachBePicked() {
        Scenario map = Graphs.parse("""
                digraph { start=a; goal=c; a [pos="0,0"]; b [pos="100,0"]; c [pos="200,0"];
                  a -> b; b -> a; a -> b [weight=2]; b -> b; a -> c; }""");
        GraphSketch sketch = GraphSketch.of(map.graphBoard(), view(map, 900, 500), true);

        for (int edge = 0; edge < 5; edge++) {
            assertThat(sketch.edgeAt(sketch.costOf(edge))).contains(edge);
            assertThat(sketch.nodeAt(sketch.costOf(edge), -1)).isEmpty();
        }
    }

    @Property(tries = 40, seed = "77")
    void aLayoutKeepsGivenPositionsAndSeparatesTheRest(@ForAll long seed) {
        Scenario map = Graphs.random(seed, true);
        Scenario partly = GraphEdits.add(GraphEdits.add(map, Vertex.named("x")), Vertex.named("y"));

        assertThat(partly.laidOut().graph().vertices())
                .containsAll(map.graph().vertices())
                .allMatch(Vertex::isPlaced);
        List<Vertex> arranged = GraphEdits.arrange(map).graph().vertices();
        assertThat(GraphEdits.arrange(map).graph().vertices()).isEqualTo(arranged);
        arranged.forEach(vertex -> assertThat(arranged)
                .filteredOn(other -> other.distance(vertex) < 20)
                .hasSize(1));
    }

    @Property(tries = 120, seed = "78")
    void aStepLooksTheSameFromEitherSideUnderEveryAlgorithmAndOverlay(
            @ForAll long seed, @ForAll Algorithm algorithm, @ForAll Overlay overlay, @ForAll boolean byLine) {
        Assume.that(!algorithm.needsGrid());
        Scenario map = Graphs.random(seed, !algorithm.isIncremental()).with(Settings.ALGORITHM, algorithm);
        Playhead playhead = new Playhead(map.record(), 1);
        playhead.setByLine(byLine);
        Layer layer =
                overlay.layers(List.of(new Survey(playhead.recording())), null).get(0);
        int moves = 0;
        for (; !playhead.atEnd() && moves < 1 + Math.floorMod(seed, 30); moves++) {
            playhead.move(1);
            assertThat(playhead.beat().sentence().toString()).isNotBlank().doesNotContain("cell", "reading order");
        }
        int[] forwards = picture(playhead, layer);
        int step = playhead.step();
        int line = playhead.line();

        playhead.seek(Integer.MAX_VALUE);
        picture(playhead, layer);
        playhead.seek(step, line);

        assertThat(Arrays.equals(picture(playhead, layer), forwards)).isTrue();
    }

    private static int[] picture(Playhead playhead, Layer layer) {
        Rectangle bounds = new Rectangle(900, 400);
        PixelSurface surface = new PixelSurface(bounds.width, bounds.height);
        MapPicture picture = MapPicture.of(playhead, LIGHT).with(layer);
        MapPainter.paint(surface, view(picture.scenario(), TreePainter.mapPart(bounds).width, bounds.height), picture);
        new TreePainter(picture, playhead, TreePainter.treePart(bounds), 1).paint(surface);
        return surface.pixels();
    }

    @Test
    void theTreeOfRomaniaHasBucharestTwice() {
        Scenario map = Gallery.maps().stream()
                .filter(each -> each.title().equals("Romania"))
                .findFirst()
                .orElseThrow();
        Playhead playhead = new Playhead(map.record(), 5);
        SearchTree.Entry root =
                new SearchTree(playhead.recording()).at(playhead).roots().get(0);

        assertThat(describe(root, playhead))
                .isEqualTo("Arad 366(Sibiu 393(Fagaras 415 CURRENT(Bucharest 450 OPEN)Oradea 671 OPEN"
                        + "Rimnicu Vilcea 413(Craiova 526 OPENPitesti 417 OPEN()))Timisoara 447 OPENZerind 449 OPEN)");
        playhead.seek(6);
        assertThat(describe(root, playhead)).contains("415(Bucharest 450 OUTDATED)", "417 CURRENT(Bucharest 418 OPEN)");
    }

    private static String describe(SearchTree.Entry entry, Playhead at) {
        SearchTree.State state = entry.state(at);
        if (state == SearchTree.State.NOT_YET) {
            return "";
        }
        String children = String.join(
                "", entry.children().stream().map(child -> describe(child, at)).toList());
        return at.recording().name(entry.node())
                + entry.values(at, false).toString().substring(1)
                + (state == SearchTree.State.EXPANDED ? "" : " " + state)
                + (entry.children().isEmpty() ? "" : "(" + children + ")");
    }
}
