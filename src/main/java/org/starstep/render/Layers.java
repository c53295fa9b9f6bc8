package org.starstep.render;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.Audit;
import org.starstep.analysis.ShortestPaths;
import org.starstep.analysis.TrueDistances;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Survey;
import org.starstep.trace.Frame;

/** The overlays that pick out some of the cells or moves. */
final class Layers {
    private Layers() {}

    static Layer overestimates(Survey survey) {
        if (survey.audit().admissible()) {
            return remark("_h_ overestimates nowhere");
        }
        TrueDistances truth = survey.toGoal();
        Recording recording = survey.recording();
        return new Fixed(
                recording,
                node -> Audit.exceeds(recording.h(node), truth.from(node)) ? Stain.HATCH : null,
                List.of(new Layer.Key(Stain.HATCH, Prose.of("_h_ overestimates"))));
    }

    static Layer inconsistentMoves(Survey survey) {
        if (survey.audit().inconsistentMoves() == 0) {
            return remark("No move is inconsistent");
        }
        Recording recording = survey.recording();
        return new Moves(
                recording,
                Stain.FAULT,
                Prose.of("_h_ falls by more than the move costs"),
                (node, next) -> recording.query().graph().successors(node, (target, cost) -> {
                    if (Audit.exceeds(recording.h(node), cost + recording.h(target))) {
                        next.accept(target);
                    }
                }));
    }

    static Layer shortestPaths(Survey survey) {
        ShortestPaths paths = survey.shortestPaths();
        BigInteger count = paths.count().orElse(null);
        if (BigInteger.ZERO.equals(count)) {
            return remark("There is no path");
        }
        Prose label = Prose.of(
                "{} shortest path{} of cost {}",
                Prose.strong(count == null ? "Endlessly many" : StringUtils.capitalize(Words.number(count))),
                BigInteger.ONE.equals(count) ? "" : "s",
                Cost.format(survey.toGoal().from(survey.recording().query().start())));
        return new Moves(survey.recording(), Stain.ROUTE, label, (node, next) -> {
            if (paths.includes(node)) {
                paths.forEachNext(node, next);
            }
        });
    }

    static Layer fates(Survey survey, boolean counted) {
        if (!survey.audit().consistent()) {
            return remark(
                    counted
                            ? "What A* must expand is known only for a consistent _h_"
                            : "No marks where _h_ is not consistent");
        }
        IntFunction<Survey.Fate> fates = survey.fates();
        int nodes = survey.recording().query().graph().nodeCount();
        Function<Survey.Fate, String> count = fate -> counted
                ? " "
                        + Words.number(IntStream.range(0, nodes)
                                .filter(node -> fates.apply(node) == fate)
                                .count())
                : "";
        return new Fixed(
                survey.recording(),
                node -> switch (fates.apply(node)) {
                    case MUST -> Stain.DOT;
                    case MAY -> Stain.RING;
                    case NEVER -> null;
                },
                List.of(
                        new Layer.Key(
                                Stain.DOT,
                                Prose.of("A* must expand{}: _g_* + _h_ < _C_*", count.apply(Survey.Fate.MUST))),
                        new Layer.Key(Stain.RING, Prose.of("may expand{}: = _C_*", count.apply(Survey.Fate.MAY))),
                        new Layer.Key(Stain.BLANK, Prose.of("never: > _C_*"))));
    }

    static Layer onlyHere(@Nullable Comparison comparison, int pane) {
        if (comparison == null || !comparison.isComplete()) {
            return remark("This overlay needs a comparison that is recorded in full");
        }
        return new Layer(List.of(new Layer.Key(Stain.DOT, Prose.of("Expanded in this pane only")))) {
            @Override
            @Nullable
            Stain stain(int node, Frame frame) {
                return comparison.isExpandedOnlyBy(pane, node, frame.step()) ? Stain.DOT : null;
            }
        };
    }

    static Layer remark(String text) {
        return new Layer(List.of(new Layer.Key(null, Prose.of(text)))) {};
    }

    /** Stains that are the same at every step, and so are worked out once. */
    private static class Fixed extends Layer {
        private static final int BETWEEN_CHECKS = 0xFFFF;

        private final byte[] indices;
        private final @Nullable Stain[] stains = new Stain[Stain.COUNT + 1];

        Fixed(Recording recording, Staining staining, List<Layer.Key> keys) {
            super(keys);
            indices = new byte[recording.query().graph().nodeCount()];
            for (int node = 0; node < indices.length; node++) {
                if ((node & BETWEEN_CHECKS) == 0) {
                    Interruption.check();
                }
                Stain stain = staining.of(node);
                if (stain != null) {
                    indices[node] = (byte) (stain.index() + 1);
                    stains[indices[node]] = stain;
                }
            }
        }

        @Override
        @Nullable
        Stain stain(int node, Frame frame) {
            return stains[indices[node]];
        }
    }

    @FunctionalInterface
    private interface Staining {
        @Nullable
        Stain of(int node);
    }

    /** Moves, which show as the stain of the cell that they leave where there is no room to draw them. */
    private static final class Moves extends Fixed {
        private final MovePainter.Source source;
        private final Stain stain;

        Moves(Recording recording, Stain stain, Prose label, MovePainter.Source source) {
            super(recording, node -> source.anyFrom(node) ? stain : null, List.of(new Layer.Key(stain, label)));
            this.source = source;
            this.stain = stain;
        }

        @Override
        @Nullable
        Stain stain(int from, int to) {
            boolean[] listed = {false};
            source.forEachFrom(from, target -> listed[0] |= target == to);
            return listed[0] ? stain : null;
        }

        @Override
        void paintBetween(Surface surface, Viewport view, MapPicture picture) {
            new MovePainter(surface, view, picture).paint(source, stain);
        }
    }
}
