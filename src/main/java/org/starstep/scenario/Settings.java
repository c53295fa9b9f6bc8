package org.starstep.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.starstep.graph.Cost;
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
            SettingSyntax::formatDecimal);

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

    public static final Settings DEFAULTS = new Settings(Map.of());

    /** Only the values that differ from their defaults. */
    private final Map<Setting<?>, Object> changed;

    private Settings(Map<Setting<?>, Object> changed) {
        this.changed = changed;
    }

    /** The setting with this key, in either case. */
    public static Optional<Setting<?>> named(String key) {
        return ALL.stream()
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst();
    }

    @SuppressWarnings("unchecked") // Only with() stores values, each under a setting of its own type.
    public <T> T get(Setting<T> setting) {
        return (T) changed.getOrDefault(setting, setting.defaultValue());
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
        values.remove(setting, setting.defaultValue());
        return new Settings(values);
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
        return algorithm().whyUnused(setting).isEmpty();
    }

    /** These settings with the defaults in place of those that do not apply. */
    public Settings inForce() {
        Map<Setting<?>, Object> values = new HashMap<>(changed);
        values.keySet().removeIf(setting -> !applies(setting));
        return new Settings(values);
    }

    /** Whether a robot knows only what it has seen. */
    public boolean hasSensor() {
        return !isDefault(SENSOR_RANGE) && applies(SENSOR_RANGE);
    }

    /** The heuristic in force, with {@code auto} resolved. */
    public HeuristicChoice heuristic() {
        return get(HEURISTIC) instanceof NamedHeuristic named ? named.resolve(get(MOVES)) : get(HEURISTIC);
    }

    /** Whether the weighted heuristic is consistent on every map. If not, it may still be on this one. */
    public boolean isAlwaysConsistent() {
        long weight = get(WEIGHT);
        return weight == 0
                || (weight <= Cost.ONE && heuristic() instanceof NamedHeuristic named && named.isSafe(moveRules()));
    }

    /** The best distance that is consistent on every map with these moves. */
    public NamedHeuristic safeHeuristic() {
        return NamedHeuristic.AUTO.resolve(get(MOVES));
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
        return other instanceof Settings settings && changed.equals(settings.changed);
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
