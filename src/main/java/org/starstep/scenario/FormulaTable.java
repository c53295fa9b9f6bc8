package org.starstep.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.graph.Interruption;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.search.Heuristic;

/**
 * A formula's values on a map, worked out before the search. It never changes, so any thread may read it.
 *
 * <p>A formula of dx and dy alone is held by those offsets, and then its values outlast new walls and a new goal.
 */
final class FormulaTable implements Heuristic {
    private static final Cell ORIGIN = new Cell(0, 0);

    // Bands of rows are evaluated on all cores. A cancel is noticed between two waves of them.
    private static final int BAND_CELLS = 1 << 14;
    private static final int BANDS_PER_WAVE = 32;

    private final Formula formula;
    private final GridGraph graph;
    private final Cell goal;
    private final int width;

    /** The cell from which columns and rows are counted. */
    private final int originX;

    private final int originY;

    private final long[][] rows;
    private Summary summary = Summary.EMPTY;

    private record Summary(long largest, boolean anyRefused, boolean withinSafeDistance) {
        static final Summary EMPTY = new Summary(0, false, true);

        Summary and(Summary other) {
            return new Summary(
                    Math.max(largest, other.largest),
                    anyRefused || other.anyRefused,
                    withinSafeDistance && other.withinSafeDistance);
        }
    }

    /** Takes over what still holds of an earlier table, and evaluates the rest. */
    FormulaTable(
            Formula formula,
            GridGraph graph,
            Cell goal,
            Supplier<TrueDistances> truth,
            @Nullable FormulaTable earlier) {
        this.formula = formula;
        this.graph = graph;
        this.goal = goal;
        boolean byOffset = formula.syntax().isOfOffsets();
        width = graph.grid().width();
        originX = byOffset ? goal.x() : 0;
        originY = byOffset ? goal.y() : 0;
        int height = Math.max(originY + 1, graph.grid().height() - originY);
        long[][] known = {};
        if (earlier != null && earlier.holdsFor(this)) {
            known = earlier.rows;
            summary = earlier.summary;
        }
        rows = Arrays.copyOf(known, Math.max(known.length, height));
        Arrays.fill(rows, known.length, rows.length, new long[0]);
        extend(Math.max(originX + 1, width - originX), height, byOffset ? ORIGIN : goal, truth);
    }

    private boolean holdsFor(FormulaTable other) {
        return formula.equals(other.formula)
                && graph.rules().equals(other.graph.rules())
                && (formula.syntax().isOfOffsets() || (graph.equals(other.graph) && goal.equals(other.goal)));
    }

    private void extend(int columns, int height, Cell target, Supplier<TrueDistances> truth) {
        int[] missing =
                IntStream.range(0, height).filter(y -> rows[y].length < columns).toArray();
        Heuristic safe = NamedHeuristic.AUTO.towards(target, graph, truth);
        int bandRows = Math.max(1, BAND_CELLS / columns);
        int waveRows = bandRows * BANDS_PER_WAVE;
        for (int wave = 0; wave < missing.length; wave += waveRows) {
            Interruption.check();
            List<Supplier<Summary>> bands = new ArrayList<>();
            for (int from = wave; from < Math.min(missing.length, wave + waveRows); from += bandRows) {
                int[] band = Arrays.copyOfRange(missing, from, Math.min(missing.length, from + bandRows));
                // It is made on this thread, since it may ask for the true distances.
                FormulaEvaluator evaluator = new FormulaEvaluator(formula, graph, target, truth);
                bands.add(() -> evaluate(band, columns, evaluator, safe));
            }
            summary = summary.and(bands.parallelStream().map(Supplier::get).reduce(Summary.EMPTY, Summary::and));
        }
    }

    private Summary evaluate(int[] band, int columns, FormulaEvaluator evaluator, Heuristic safe) {
        long largest = 0;
        boolean anyRefused = false;
        boolean withinSafeDistance = true;
        for (int y : band) {
            long[] row = Arrays.copyOf(rows[y], columns);
            for (int x = rows[y].length; x < columns; x++) {
                row[x] = evaluator.at(x, y);
                largest = Math.max(largest, row[x]);
                anyRefused |= row[x] < 0;
                withinSafeDistance &= row[x] <= safe.estimate(y * width + x);
            }
            rows[y] = row;
        }
        return new Summary(largest, anyRefused, withinSafeDistance);
    }

    /** Whether it is nowhere above the distance without walls, which proves it admissible. */
    boolean isWithinSafeDistance() {
        return summary.withinSafeDistance;
    }

    /** Throws an {@link IllegalArgumentException} that names the first free cell whose value is refused. */
    void check(Scenario scenario) {
        double weight = Cost.toDouble(scenario.settings().get(Settings.WEIGHT));
        if (!summary.anyRefused && Cost.toDouble(summary.largest) * weight <= FormulaEvaluator.MAX_ESTIMATE) {
            return;
        }
        Grid grid = scenario.grid();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++) {
                long value = at(x, y);
                boolean refused = value < 0 || Cost.toDouble(value) * weight > FormulaEvaluator.MAX_ESTIMATE;
                if (refused && grid.terrain(x, y) != Grid.WALL) {
                    throw new IllegalArgumentException(refusal(value, scenario.name(new Cell(x, y))));
                }
            }
        }
    }

    private static String refusal(long value, String cell) {
        if (value == FormulaEvaluator.NEGATIVE) {
            return "The formula is negative at " + cell + ". An estimate must be 0 or more.";
        }
        if (value == FormulaEvaluator.NO_NUMBER) {
            return "The formula gives no number at " + cell + ". Look for a division by 0, or a root of less than 0.";
        }
        return (value == FormulaEvaluator.TOO_LARGE ? "The formula" : "With its weight, the formula")
                + " passes the limit of 1,000,000,000 at " + cell + ".";
    }

    private long at(int x, int y) {
        return rows[Math.abs(y - originY)][Math.abs(x - originX)];
    }

    /** A wall may hold a refused value, and gives 0 then. */
    @Override
    public long estimate(int node) {
        int y = node / width;
        return Math.max(0, at(node - y * width, y));
    }
}
