package org.starstep.render;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.Audit;
import org.starstep.analysis.TrueDistances;
import org.starstep.explain.Prose;
import org.starstep.graph.Cost;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Survey;
import org.starstep.trace.Frame;

/** Colours cells by one of their values. The scale is the same for all steps and all panes. */
final class HeatLayer extends Layer {
    @FunctionalInterface
    private interface Values {
        long at(int node, Frame frame);
    }

    private static final int BETWEEN_CHECKS = 0xFFFF;

    private final Values values;
    private final long least;
    private final double levelsPerUnit;

    private HeatLayer(Values values, long least, long most, List<Key> keys) {
        super(keys);
        this.values = values;
        this.least = least;
        levelsPerUnit = (double) Stain.HOTTEST / Math.max(1, most - least);
    }

    static List<Layer> of(Overlay overlay, List<Survey> surveys) {
        List<Values> all =
                surveys.stream().map(survey -> values(overlay, survey)).toList();
        LongSummaryStatistics range = new LongSummaryStatistics();
        for (int pane = 0; pane < all.size(); pane++) {
            measure(all.get(pane), surveys.get(pane).recording(), range);
        }
        long least = overlay == Overlay.F && range.getCount() > 0 ? range.getMin() : 0;
        long most = Math.max(least, range.getMax());
        List<Key> keys = new ArrayList<>(List.of(
                new Key(Stain.heat(0), Prose.of("{}  {}", meaning(overlay), Cost.format(least))),
                new Key(Stain.heat(most == least ? 0 : Stain.HOTTEST), Prose.of("{}", Cost.format(most)))));
        if (range.getMin() < 0) {
            keys.add(new Key(Stain.HATCH, Prose.of("Below 0: _h_ overestimates")));
        }
        return all.stream()
                .<Layer>map(values -> new HeatLayer(values, least, most, List.copyOf(keys)))
                .toList();
    }

    private static Prose meaning(Overlay overlay) {
        return Prose.of(
                switch (overlay) {
                    case G -> "_g_, the cost so far:";
                    case H -> "_h_, the estimate:";
                    case F -> "_f_ = _g_ + _h_:";
                    case H_STAR -> "_h_*, the true cost to the goal:";
                    default -> "_h_* − _h_:";
                });
    }

    private static Values values(Overlay overlay, Survey survey) {
        Recording recording = survey.recording();
        return switch (overlay) {
            case G -> (node, frame) -> frame.g(node);
            case H -> (node, frame) -> recording.h(node);
            case F ->
                (node, frame) -> {
                    long g = frame.g(node);
                    return g == Cost.INFINITE ? g : g + recording.h(node);
                };
            case H_STAR -> {
                TrueDistances truth = survey.toGoal();
                yield (node, frame) -> truth.from(node);
            }
            default -> {
                TrueDistances truth = survey.toGoal();
                yield (node, frame) -> error(truth.from(node), recording.h(node));
            }
        };
    }

    /** What only rounding puts below 0 is 0. */
    private static long error(long trueCost, long h) {
        if (trueCost == Cost.INFINITE) {
            return trueCost;
        }
        return Audit.exceeds(h, trueCost) ? trueCost - h : Math.max(0, trueCost - h);
    }

    /** The scale spans the values at the last step. A g that is later improved may lie beyond its end. */
    private static void measure(Values values, Recording recording, LongSummaryStatistics range) {
        Frame end = recording.frameAt(recording.steps());
        Scenario scenario = recording.scenario();
        for (int node = 0; node < scenario.board().nodeCount(); node++) {
            if ((node & BETWEEN_CHECKS) == 0) {
                Interruption.check();
            }
            long value = scenario.isWall(node) ? Cost.INFINITE : values.at(node, end);
            if (value != Cost.INFINITE) {
                range.accept(value);
            }
        }
    }

    @Override
    boolean isHeat() {
        return true;
    }

    @Override
    String label(int node, Frame frame) {
        long value = values.at(node, frame);
        return value >= Cost.INFINITE ? "" : (value < 0 ? "−" : "") + Cost.format(Math.abs(value));
    }

    @Override
    @Nullable
    Stain stain(int node, Frame frame) {
        long value = values.at(node, frame);
        if (value == Cost.INFINITE) {
            return null;
        }
        double level = (double) (value - least) * levelsPerUnit + 0.5;
        return value < 0 ? Stain.HATCH : Stain.heat((int) Math.max(0, Math.min(Stain.HOTTEST, level)));
    }
}
