package org.starstep.scenario;

import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import net.objecthunter.exp4j.Expression;
import net.objecthunter.exp4j.ExpressionBuilder;
import net.objecthunter.exp4j.function.Function;
import net.objecthunter.exp4j.operator.Operator;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.GridGraph;
import org.starstep.search.Heuristic;

/** Works out a formula cell by cell, with exp4j. It belongs to one thread. */
final class FormulaEvaluator {
    // What stands in place of a value that is refused.
    static final long NEGATIVE = -1;
    static final long NO_NUMBER = -2;
    static final long TOO_LARGE = -3;

    static final double MAX_ESTIMATE = 1e9;

    /** A little over a half, so that the noise of doubles cannot round equal halves in different directions. */
    private static final double ROUND_UP = 0.51;

    private static final double ROOT_TWO = Cost.toDouble(Cost.SQRT2);
    private static final Operator POWER = new Operator("^", 2, false, Operator.PRECEDENCE_POWER) {
        @Override
        public double apply(double... terms) {
            return terms[1] == 0.5 ? root(terms[0]) : Math.pow(terms[0], terms[1]);
        }
    };

    private final Expression expression;
    private final int width;
    private int x;
    private int y;

    FormulaEvaluator(Formula formula, GridGraph graph, Cell goal, Supplier<TrueDistances> truth) {
        width = graph.grid().width();
        FormulaSyntax syntax = formula.syntax();
        ExpressionBuilder builder = new ExpressionBuilder(syntax.program())
                .implicitMultiplication(false)
                .operator(POWER);
        for (String name : syntax.variables()) {
            builder.function(function(name, 0, variable(name, graph, goal, truth)));
        }
        for (FormulaSyntax.Call call : syntax.calls()) {
            builder.function(function(
                    call.name(),
                    call.arguments(),
                    switch (call.function()) {
                        case "min" -> terms -> fold(terms, Math::min);
                        case "max" -> terms -> fold(terms, Math::max);
                        case "abs" -> terms -> Math.abs(terms[0]);
                        default -> terms -> root(terms[0]);
                    }));
        }
        expression = builder.build();
    }

    /** The value in the units of {@link Cost}, or the negative constant that says why it is refused. */
    long at(int column, int row) {
        x = column;
        y = row;
        try {
            double value = expression.evaluate();
            if (Double.isNaN(value)) {
                return NO_NUMBER;
            }
            if (value > MAX_ESTIMATE) {
                return TOO_LARGE;
            }
            // The whole part is split off, because a double does not hold eighteen digits.
            double bounded = Math.max(value, -1);
            long whole = (long) Math.floor(bounded);
            return Math.max(NEGATIVE, whole * Cost.ONE + (long) ((bounded - (double) whole) * Cost.ONE + ROUND_UP));
        } catch (ArithmeticException divisionByZero) {
            return NO_NUMBER;
        }
    }

    private ToDoubleFunction<double[]> variable(
            String name, GridGraph graph, Cell goal, Supplier<TrueDistances> truth) {
        return switch (name) {
            case "x" -> none -> x;
            case "y" -> none -> y;
            case "dx" -> none -> Math.abs(x - goal.x());
            case "dy" -> none -> Math.abs(y - goal.y());
            default -> {
                Heuristic named = ((NamedHeuristic) Settings.HEURISTIC.parse(name)).towards(goal, graph, truth);
                yield none -> Cost.toDouble(named.estimate(y * width + x));
            }
        };
    }

    /** As in {@link Cost#sqrt}, √(2k²) is k times the rounded √2, so that it ties with k diagonal moves. */
    private static double root(double square) {
        double diagonals = Math.sqrt(square / 2);
        return 2 * diagonals == Math.rint(2 * diagonals) ? diagonals * ROOT_TWO : Math.sqrt(square);
    }

    private static double fold(double[] terms, DoubleBinaryOperator pick) {
        double picked = terms[0];
        for (int i = 1; i < terms.length; i++) {
            picked = pick.applyAsDouble(picked, terms[i]);
        }
        return picked;
    }

    private static Function function(String name, int arguments, ToDoubleFunction<double[]> body) {
        return new Function(name, arguments) {
            @Override
            public double apply(double... terms) {
                return body.applyAsDouble(terms);
            }
        };
    }
}
