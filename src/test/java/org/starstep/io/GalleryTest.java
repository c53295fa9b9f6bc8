package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Event;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Counters;
import org.starstep.search.Outcome;
import org.starstep.search.TieBreak;

class GalleryTest {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    /** Holds the numbers in a map's note, in order, to those that the searches give. */
    static void assertNote(Scenario map, Object... numbers) {
        assertThat(NUMBER.matcher(map.note()).results().map(MatchResult::group))
                .containsExactlyElementsOf(
                        Arrays.stream(numbers).map(String::valueOf).toList());
    }

    static String cost(Scenario map) {
        return Cost.format(map.solve().exactCost());
    }

    private static long expanded(Scenario map) {
        return map.solve().counters().expanded();
    }

    private static int moves(Scenario map) {
        return map.solve().path().size() - 1;
    }

    private static Scenario blind(Scenario map) {
        return map.with("heuristic", "zero");
    }

    static List<Event> events(Scenario map, Change change) {
        List<Event> events = new ArrayList<>();
        map.begin().subscribe(events::add).finish();
        return events.stream().filter(event -> event.change() == change).toList();
    }

    /** The cost of walking east from the start to a goal in the same row. */
    private static int straightCost(Scenario map) {
        return IntStream.rangeClosed(map.start().x() + 1, map.goal().x())
                .map(x -> map.grid().terrain(x, map.goal().y()))
                .sum();
    }

    @Test
    void everyFileIsListedWithATitleAndANote() {
        assertThat(Path.of("maps").toFile().list())
                .containsExactlyInAnyOrderElementsOf(Gallery.NAMES.stream()
                        .map(name -> name + "." + MapText.extension(Gallery.load(name)))
                        .toList());
        assertThat(Gallery.maps())
                .noneMatch(map -> map.title().isEmpty() || map.note().isEmpty());
    }

    @Test
    void walkthrough() {
        Scenario map = Gallery.walkthrough();
        assertNote(map, cost(map), expanded(map));
        assertThat(events(map, Change.IMPROVED)).hasSize(2);
    }

    @Test
    void openField() {
        Scenario map = Gallery.load("open-field");
        Scenario informed = map.with("heuristic", "manhattan");
        assertNote(map, 0, expanded(map), expanded(informed));
        assertThat(map).isEqualTo(blind(map));
        assertThat(informed.solve().path()).isEqualTo(map.solve().path());
    }

    @Test
    void corridor() {
        Scenario map = Gallery.load("corridor");
        Counters counters = map.solve().counters();
        assertNote(map, moves(map), counters.expanded(), counters.relaxed(), counters.inserted());
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "perfect"})
    void plateau(String heuristic) {
        Scenario map = Gallery.load("plateau").with("heuristic", heuristic);
        assertNote(map, cost(map), expanded(map), expanded(map.with("tie-break", "high-g")));
        assertThat(map.settings().get(Settings.TIE_BREAK)).isEqualTo(TieBreak.FIFO);
        assertThat(events(map, Change.OPENED)).hasSize(70).allMatch(event -> event.f() == 15);
    }

    @Test
    void culDeSac() {
        Scenario map = Gallery.load("cul-de-sac");
        assertNote(map, expanded(map), moves(map));
        assertThat(events(map, Change.CLOSED).stream().map(Event::cell))
                .filteredOn(cell -> cell.x() >= 3 && cell.x() <= 8 && cell.y() >= 2 && cell.y() <= 6)
                .hasSize(6 * 5);
    }

    @Test
    void greedyTrap() {
        Scenario map = Gallery.load("greedy-trap");
        Scenario greedy = map.with("weight", "10");
        assertNote(map, cost(blind(map)), 10, expanded(greedy), expanded(map), cost(greedy));
        assertThat(map.solve().path()).contains(new Cell(8, 1)).hasSize(moves(blind(map)) + 1);
        assertThat(greedy.solve().path()).contains(new Cell(11, 4));
    }

    @Test
    void swamp() {
        Scenario map = Gallery.load("swamp");
        assertNote(map, map.goal().x() - map.start().x(), straightCost(map), moves(map), cost(map));
    }

    @Test
    void ford() {
        Scenario map = Gallery.load("ford");
        int wettest =
                map.solve().path().stream().mapToInt(map.grid()::terrain).max().orElseThrow();
        assertNote(map, straightCost(map), wettest, map.grid().terrain(7, 4), cost(map));
    }

    @Test
    void corners() {
        Scenario map = Gallery.load("corners");
        assertNote(map, cost(map), cost(map.with("moves", "8-cut")), cost(map.with("moves", "8-any")));
    }

    @Test
    void overestimate() {
        Scenario map = Gallery.load("overestimate");
        assertNote(map, cost(map), cost(map.with("heuristic", "octile")));
        assertThat(cost(map.with("heuristic", "octile"))).isEqualTo(cost(blind(map)));
    }

    @Test
    void reopening() {
        Scenario map = Gallery.load("reopening");
        assertNote(map, cost(map), cost(map.with("reopen", "yes")));
        assertThat(cost(map.with("reopen", "yes"))).isEqualTo(cost(blind(map)));
        assertThat(map.audit().admissible()).isTrue();
        assertThat(map.audit().consistent()).isFalse();
    }

    @Test
    void noPath() {
        Scenario map = Gallery.load("no-path");
        assertNote(map, expanded(map));
        assertThat(map.solve().outcome()).isEqualTo(Outcome.NO_PATH);
    }

    @Test
    void maze() {
        Scenario map = Gallery.load("maze");
        assertNote(map, expanded(map), expanded(blind(map)), 0);
    }

    @Test
    void rooms() {
        Scenario map = Gallery.load("rooms");
        Scenario hasty = map.with("weight", "10");
        assertNote(map, 1, expanded(map), cost(map), 10, expanded(hasty), cost(hasty));
        assertThat(cost(map)).isEqualTo(cost(blind(map)));
    }

    @Test
    void caves() {
        Scenario map = Gallery.load("caves");
        assertNote(map, expanded(map), 0, expanded(blind(map)));
        assertThat(cost(map)).isEqualTo(cost(blind(map)));
    }

    private static Scenario astar(Scenario map) {
        return map.with("algorithm", "astar");
    }

    @Test
    void theSimplerSearches() {
        Scenario ripples = Gallery.load("ripples");
        assertNote(ripples, expanded(ripples), expanded(astar(ripples)));
        Scenario breadth = Gallery.load("moves-or-cost");
        assertNote(breadth, moves(breadth), cost(breadth), cost(astar(breadth)));
        Scenario depth = Gallery.load("first-turn");
        assertNote(depth, moves(depth), moves(astar(depth)));
        Scenario greedy = Gallery.load("mirage");
        assertNote(greedy, cost(greedy), cost(astar(greedy)));
    }

    @Test
    void firstMeeting() {
        Scenario map = Gallery.load("first-meeting");
        Event first = events(map, Change.SET).stream()
                .filter(event -> event.channel() == Channel.MEETING)
                .findFirst()
                .orElseThrow();
        assertNote(map, (int) first.g(), cost(astar(map)));
    }

    @Test
    void theSearchesThatSaveSomething() {
        Scenario ida = Gallery.load("deepening");
        assertNote(
                ida,
                ida.solve().counters().maxOpen(),
                astar(ida).solve().counters().inserted(),
                expanded(ida),
                expanded(astar(ida)));
        Scenario jps = Gallery.load("jumps");
        assertNote(
                jps,
                jps.solve().counters().openOps(),
                astar(jps).solve().counters().openOps());
        Scenario hpa = Gallery.load("clusters");
        assertNote(hpa, expanded(hpa), expanded(astar(hpa)), cost(hpa), cost(astar(hpa)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"repair", "robot"})
    void replanning(String name) {
        Scenario map = Gallery.load(name);
        assertNote(map, map.solve().replans().get(0).counters().expanded(), expanded(astar(map.afterRounds(1))));
    }

    @Test
    void fog() {
        Scenario map = Gallery.load("fog");
        assertNote(map, map.settings().get(Settings.SENSOR_RANGE), cost(map), cost(astar(map)));
    }

    @Test
    void everyAlgorithmHasAMap() {
        assertThat(Gallery.maps().stream().map(map -> map.settings().algorithm()))
                .contains(Algorithm.values());
    }
}
