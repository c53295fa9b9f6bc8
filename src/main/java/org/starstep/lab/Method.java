package org.starstep.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.export.Block;
import org.starstep.grid.Moves;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/** Says what an experiment does, for its report. */
record Method(Results results) {
    private static final List<Setting<?>> ALWAYS_LISTED = List.of(Settings.MOVES, Settings.TIE_BREAK);

    Block settings() {
        Experiment experiment = results.experiment();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Layout", experiment.layout().label()));
        rows.add(List.of("Distance D", spaced(experiment.distances())));
        if (experiment.layout() == MapLayout.RANDOM) {
            Experiment.Walls walls = experiment.walls();
            rows.add(List.of(
                    "Walls, %",
                    spaced(walls.densities().stream().map(Experiment::percent).toList())));
            rows.add(List.of("Trials", Words.number(walls.trials()) + " for each point, from seed " + walls.seed()));
        }
        rows.add(List.of("Count", "The number of " + experiment.count().things()));
        if (experiment.expected() != null) {
            rows.add(List.of("Expected slope", Numbers.rounded(experiment.expected(), 9)));
        }
        results.curves().forEach(curve -> rows.add(List.of(curve.name(), listed(curve.settings()))));
        return new Block.Table(Prose.EMPTY, List.of("Setting or series", "Value"), rows, 2);
    }

    private static String spaced(List<? extends Number> numbers) {
        return NumberLists.format(numbers).replace("...", "…").replace(",", ", ");
    }

    private static String listed(Settings settings) {
        return Settings.ALL.stream()
                .filter(setting -> ALWAYS_LISTED.contains(setting) || !settings.isDefault(setting))
                .filter(setting -> !setting.equals(Settings.ALGORITHM) && settings.applies(setting))
                .map(setting -> setting.label() + ": " + describe(settings, setting))
                .collect(Collectors.joining("; "));
    }

    private static <T> String describe(Settings settings, Setting<T> setting) {
        return setting.describe(settings.get(setting));
    }

    List<Prose> paragraphs() {
        return List.of(maps().then(runs()), counts(), fitting());
    }

    private Prose maps() {
        Experiment experiment = results.experiment();
        Settings moves = TrialMaps.strictest(experiment);
        return switch (experiment.layout()) {
            case CORRIDOR ->
                Prose.of("For each distance _D_, the map is an empty corridor, _D_ + 1 cells long and 3 wide. The"
                        + " start and the goal are at the two ends of its middle row.");
            case OPEN ->
                Prose.of("For each distance _D_, the map is an empty square of side 2_D_ + 3. The start is at its"
                        + " centre, and the goal is _D_ cells to the east.");
            case DIAGONAL ->
                Prose.of("For each distance _D_, the map is an empty square of side 2_D_ + 3. The start is at its"
                        + " centre. The goal is _D_/2 cells to the east, rounded up, and _D_/2 to the south, rounded"
                        + " down.");
            case RANDOM ->
                Prose.of(
                        "Each trial has its own square map of side 2_D_ + 3, with the start at its centre. Every other"
                                + " cell is a wall with probability {}. The goal is drawn evenly from the cells that"
                                + " take _D_ moves to reach ({}){}. A map without such a cell is drawn again.",
                        experiment.variesDensity()
                                ? Prose.of("_p_, given in per cent")
                                : NumberLists.plain(
                                        experiment.walls().densities().get(0)),
                        describe(moves, Settings.MOVES).toLowerCase(Locale.ROOT),
                        moves.get(Settings.MOVES) == Moves.FOUR ? "" : " and whose cheapest path has no more");
        };
    }

    private Prose runs() {
        int maps = results.curves().get(0).observations().size();
        return Prose.of(
                "{} searched {}, and Dijkstra’s algorithm, with the same moves and ties, gave the baseline on each.",
                results.curves().size() == 1 ? results.curves().get(0).name() : "Every series",
                (results.curves().size() == 1 ? "" : "the same ") + Words.counted(maps, "map"));
    }

    private Prose counts() {
        Prose three = Prose.of(
                "A cell is {} when it is taken from the open set and its neighbours are looked at; the goal is not"
                        + " counted. A neighbour is {} when its cost _g_ is set or lowered. A cell is {} when it"
                        + " enters the open set, as the start does too.",
                Prose.strong("expanded"),
                Prose.strong("relaxed"),
                Prose.strong("inserted"));
        return three.then(
                switch (results.experiment().count()) {
                    case EXPANDED, RELAXED, INSERTED -> Prose.EMPTY;
                    case REOPENED ->
                        Prose.of("A closed cell is {} when it returns to the open set.", Prose.strong("reopened"));
                    case OPEN_OPS ->
                        Prose.of(
                                "The {} on the open set are its insertions, removals and decrease-keys.",
                                Prose.strong("operations"));
                    case MAX_OPEN -> Prose.of("{} is the largest size of the open set.", Prose.strong("Most open"));
                });
    }

    private Prose fitting() {
        Experiment experiment = results.experiment();
        return Prose.of(
                        "The line _y_ = _a_ + _b_{} is fitted to the number _y_ of {} by ordinary least squares, with"
                                + " one point for each run. Standard errors use _n_ − 2 degrees of freedom. The points"
                                + " are said to bend if a term in {}² passes a _t_-test at the 5% level.",
                        Prose.variable(experiment.symbol()),
                        experiment.count().things(),
                        Prose.variable(experiment.symbol()))
                .then(
                        experiment.variesDensity()
                                ? Prose.EMPTY
                                : Prose.of(
                                        "The exponent of growth is the slope of a second line, through the logarithm"
                                                + " of {} against that of _D_.",
                                        Prose.of(experiment.isRepeated() ? "the mean of _y_" : "_y_")));
    }
}
