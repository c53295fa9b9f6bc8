package org.starstep.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.grid.MoveRules;
import org.starstep.grid.Moves;
import org.starstep.gridsearch.Hierarchy;
import org.starstep.scenario.Setting.Choice;
import org.starstep.search.TieBreak;

/** The table of all settings, and an immutable choice of a value for each. */
public final class Settings {
    public static final Setting<Algorithm> ALGORITHM = Setting.oneOf(
            "algorithm",
            "Algorithm",
            "The search algorithm.",
            Stream.of(Algorithm.values())
                    .map(each -> new Choice<>(each, each.key(), each.label()))
                    .toList());

    public static final Setting<HeuristicChoice> HEURISTIC = Setting.<HeuristicChoice>oneOf(
                    "heuristic",
                    "Heuristic",
                    "The estimate h of the cost to the goal: a name, or a formula such as max(dx, dy).",
                    List.of(
                            new Choice<>(NamedHeuristic.AUTO, "auto", "Auto"),
                            new Choice<>(NamedHeuristic.TABLE, "table", "Table"),
                            new Choice<>(NamedHeuristic.ZERO, "zero", "Zero"),
                            new Choice<>(NamedHeuristic.MANHATTAN, "manhattan", "Manhattan"),
                            new Choice<>(NamedHeuristic.EUCLIDEAN, "euclidean", "Euclidean"),
                            new Choice<>(NamedHeuristic.CHEBYSHEV, "chebyshev", "Chebyshev"),
                            new Choice<>(NamedHeuristic.OCTILE, "octile", "Octile"),
                            new Choice<>(NamedHeuristic.PERFECT, "perfect", "Perfect")))
            .orTyped(Formula::new);

    public static final Setting<Moves> MOVES = Setting.oneOf(
            "moves",
            "Moves",
            "Whether moves may be diagonal, and whether they may cut the corner of a wall.",
            List.of(
                    new Choice<>(Moves.FOUR, "4", "4 ways"),
                    new Choice<>(Moves.EIGHT, "8", "8 ways"),
                    new Choice<>(Moves.EIGHT_CUT, "8-cut", "8, cut corners"),
                    new Choice<>(Moves.EIGHT_ANY, "8-any", "8, any diagonal")));

    public static final Setting<TieBreak> TIE_BREAK = Setting.oneOf(
            "tie-break",
            "Ties",
            "Which of several open cells with the same f goes first.",
            List.of(
                    new Choice<>(TieBreak.HIGH_G, "high-g", "Larger g"),
                    new Choice<>(TieBreak.LOW_G, "low-g", "Smaller g"),
                    new Choice<>(TieBreak.FIFO, "fifo", "Oldest first"),
                    new Choice<>(TieBreak.LIFO, "lifo", "Newest first"),
                    new Choice<>(TieBreak.POSITION, "position", "Reading order")));

    /** In the units of {@link Cost}. */
    public static final Setting<Long> WEIGHT = Setting.typed(
            "weight",
            "Weight",
            "Multiplies the heuristic. Above 1 the path may not be the shortest.",
            "1",
            SettingSyntax::parseWeight,
            CostText::format);

    public static final Setting<Boolean> REOPEN = Setting.oneOf(
            "reopen",
            "Reopen",
            "Whether a closed cell is opened again when a cheaper way to it turns up.",
            List.of(new Choice<>(true, "yes", "Yes"), new Choice<>(false, "no", "No")));

    public static final Setting<Long> MAX_EXPANSIONS = Setting.typed(
            "max-expansions",
            "Most expansions",
            "The search stops after this many expansions.",
            "50000000",
            SettingSyntax::parseCount,
            String::valueOf);

    /** In the units of {@link Cost}. */
    public static final Setting<Long> DIAGONAL_COST = Setting.typed(
            "diagonal-cost",
            "Diagonal cost",
            "The length of a diagonal move: sqrt2, or a number from 1 to 2.",
            "sqrt2",
            SettingSyntax::parseDiagonalCost,
            SettingSyntax::formatDiagonalCost);

    public static final Setting<List<Direction>> NEIGHBOUR_ORDER = Setting.typed(
            "neighbour-order",
            "Neighbour order",
            "The order in which neighbours are looked at, such as N,W,S,E.",
            "N",
            SettingSyntax::parseOrder,
            SettingSyntax::formatOrder);

    public static final Setting<Coordinates> COORDINATES = Setting.oneOf(
            "coordinates",
            "Coordinates",
            "How cells are shown. Files, options and JSON are always x,y.",
            List.of(
                    new Choice<>(Coordinates.XY, "xy", "(x, y)"),
                    new Choice<>(Coordinates.ROW_COL, "row-col", "(row, column)")));

    public static final Setting<Integer> CLUSTER_SIZE = Setting.typed(
            "cluster-size",
            "Cluster size",
            "The side of HPA*’s clusters, in cells.",
            "10",
            text -> SettingSyntax.parseWhole(text, 2, Hierarchy.LARGEST_CLUSTER, ""),
            String::valueOf);

    /** 0 stands for the whole map. */
    public static final Setting<Integer> SENSOR_RANGE = Setting.typed(
            "sensor-range",
            "Sensor range",
            "How many cells far the robot of D* Lite sees, or all for the whole map.",
            "all",
            text -> text.equals("all") ? 0 : SettingSyntax.parseWhole(text, 1, Grid.MAX_SIDE, "all, or "),
            range -> range == 0 ? "all" : String.valueOf(range));

    public static final List<Setting<?>> ALL = List.of(
            ALGORITHM,
            HEURISTIC,
            MOVES,
            TIE_BREAK,
            WEIGHT,
            REOPEN,
            MAX_EXPANSIONS,
            DIAGONAL_COST,
            NEIGHBOUR_ORDER,
            COORDINATES,
            CLUSTER_SIZE,
            SENSOR_RANGE);

    public static final Settings DEFAULTS = new Settings(Map.of(), false);

    /** On a graph the heuristic is its table, and ties go by name, as in most exam questions. */
    public static final Settings GRAPH_DEFAULTS = new Settings(Map.of(), true);

    private static final Map<Setting<?>, Object> OTHER_ON_GRAPHS =
            Map.of(HEURISTIC, NamedHeuristic.TABLE, TIE_BREAK, TieBreak.POSITION);

    private static final List<Setting<?>> FOR_GRIDS =
            List.of(MOVES, DIAGONAL_COST, NEIGHBOUR_ORDER, COORDINATES, CLUSTER_SIZE, SENSOR_RANGE);

    /** Only the values that differ from their defaults. */
    private final Map<Setting<?>, Object> changed;

    private final boolean graph;

    private Settings(Map<Setting<?>, Object> changed, boolean graph) {
        this.changed = changed;
        this.graph = graph;
    }

    /** The same choices, with the defaults of a named graph or of a grid for the rest. */
    Settings forGraph(boolean named) {
        return named == graph ? this : new Settings(changed, named);
    }

    public boolean isForGraph() {
        return graph;
    }

    private Object defaultOf(Setting<?> setting) {
        return graph ? OTHER_ON_GRAPHS.getOrDefault(setting, setting.defaultValue()) : setting.defaultValue();
    }

    /** The setting with this key, in either case. */
    public static Optional<Setting<?>> named(String key) {
        return ALL.stream()
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst();
    }

    @SuppressWarnings("unchecked") // Only with() stores values, each under a setting of its own type.
    public <T> T get(Setting<T> setting) {
        return (T) changed.getOrDefault(setting, defaultOf(setting));
    }

    /** These settings with one value changed. A value that a file could not hold is refused. */
    public <T> Settings with(Setting<T> setting, T value) {
        return withText(setting, setting.format(value));
    }

    /**
     * These settings with one value given as in a file.
     *
     * @throws IllegalArgumentException with a message for the user that says what is valid
     */
    public Settings withText(Setting<?> setting, String text) {
        Map<Setting<?>, Object> values = new HashMap<>(changed);
        values.put(setting, setting.parse(text));
        values.remove(setting, defaultOf(setting));
        return new Settings(values, graph);
    }

    /** A value as it is written in a file. */
    public <T> String text(Setting<T> setting) {
        return setting.format(get(setting));
    }

    public boolean isDefault(Setting<?> setting) {
        return !changed.containsKey(setting);
    }

    public Algorithm algorithm() {
        return get(ALGORITHM);
    }

    /** Whether a setting has an effect under the chosen algorithm. */
    public boolean applies(Setting<?> setting) {
        return exists(setting) && algorithm().whyUnused(setting).isEmpty();
    }

    /** Whether a setting has any meaning on this kind of map. */
    public boolean exists(Setting<?> setting) {
        return !graph || !FOR_GRIDS.contains(setting);
    }

    /** The values of a setting that suit this kind of map, under the names that they have there. */
    public <T> List<Choice<T>> choices(Setting<T> setting) {
        return setting.choices().stream()
                .filter(choice -> suits(choice.value()) && !(graph && choice.value() == NamedHeuristic.AUTO))
                .map(choice -> new Choice<>(choice.value(), choice.key(), describe(setting, choice.value())))
                .toList();
    }

    /** A value as the window names it on this kind of map. */
    public <T> String describe(Setting<T> setting, T value) {
        return graph && value == TieBreak.POSITION ? "Alphabetical" : setting.describe(value);
    }

    private boolean suits(Object value) {
        if (value instanceof NamedHeuristic named) {
            return named.suits(graph);
        }
        return !graph || !(value instanceof Formula || (value instanceof Algorithm chosen && chosen.needsGrid()));
    }

    /** Throws an {@link IllegalArgumentException} for the user if a choice is not for this kind of map. */
    public void check() {
        check(ALGORITHM);
        if (algorithm().usesHeuristic()) {
            check(HEURISTIC);
        }
    }

    private <T> void check(Setting<T> setting) {
        if (!suits(get(setting))) {
            throw new IllegalArgumentException("The " + setting.key() + " \"" + text(setting) + "\" needs a "
                    + (graph ? "grid. On a graph" : "named graph. On a grid") + ", use one of: "
                    + choices(setting).stream().map(Choice::key).collect(Collectors.joining(", ")) + ".");
        }
    }

    /** These settings with the defaults in place of those that do not apply. */
    public Settings inForce() {
        Map<Setting<?>, Object> values = new HashMap<>(changed);
        values.keySet().removeIf(setting -> !applies(setting));
        return new Settings(values, graph);
    }

    /** A sentence for the user if a search from the goal must do without the heuristic; else empty. */
    public String backwardNotice() {
        return algorithm().searchesBackwards() && heuristic() == NamedHeuristic.TABLE
                ? "The table estimates only the way to the goal, so the search from the goal uses h = 0."
                : "";
    }

    /** Whether a robot knows only what it has seen. */
    public boolean hasSensor() {
        return !isDefault(SENSOR_RANGE) && applies(SENSOR_RANGE);
    }

    /** The heuristic in force, with {@code auto} resolved. */
    public HeuristicChoice heuristic() {
        if (graph && get(HEURISTIC) == NamedHeuristic.AUTO) {
            return NamedHeuristic.TABLE;
        }
        return get(HEURISTIC) instanceof NamedHeuristic named ? named.resolve(get(MOVES)) : get(HEURISTIC);
    }

    /** Whether the weighted heuristic is consistent on every map. If not, it may still be on this one. */
    public boolean isAlwaysConsistent() {
        long weight = get(WEIGHT);
        return weight == 0
                || (weight <= Cost.ONE
                        && heuristic() instanceof NamedHeuristic named
                        && (graph ? named != NamedHeuristic.TABLE : named.isSafe(moveRules())));
    }

    /** The best distance that is consistent on every map with these moves. */
    public NamedHeuristic safeHeuristic() {
        return graph ? NamedHeuristic.EUCLIDEAN : NamedHeuristic.AUTO.resolve(get(MOVES));
    }

    /** These settings with the {@link #safeHeuristic}, and a weight of at most 1. */
    public Settings madeSafe() {
        return with(HEURISTIC, safeHeuristic()).with(WEIGHT, Math.min(Cost.ONE, get(WEIGHT)));
    }

    public MoveRules moveRules() {
        return new MoveRules(get(MOVES), get(DIAGONAL_COST), get(NEIGHBOUR_ORDER));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Settings settings && graph == settings.graph && changed.equals(settings.changed);
    }

    @Override
    public int hashCode() {
        return changed.hashCode();
    }

    @Override
    public String toString() {
        return ALL.stream()
                .filter(changed::containsKey)
                .map(setting -> setting.key() + "=" + text(setting))
                .collect(Collectors.joining(";"));
    }
}
