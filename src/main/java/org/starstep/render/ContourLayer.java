package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Prose;
import org.starstep.graph.Cost;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Survey;
import org.starstep.trace.Frame;

/**
 * Lines around the cells whose g* + h is at most some round numbers, and at most C*. Under a consistent heuristic A*
 * fills each before it crosses it.
 */
final class ContourLayer extends Layer {
    private static final int MOST_INNER = 5;
    private static final int[] ROUND_STEPS = {1, 2, 5};
    private static final byte NOWHERE = -1;
    private static final double LABEL_SIZE = 12.5;

    private final long[] levels;

    /** For each node, the first level that it is within, or their number if it is within none. */
    private final byte[] bands;

    private ContourLayer(Survey survey, long[] levels, List<Key> keys) {
        super(keys);
        this.levels = levels;
        IntToLongFunction leastF = survey.leastF();
        bands = new byte[survey.recording().query().graph().nodeCount()];
        for (int node = 0; node < bands.length; node++) {
            long f = leastF.applyAsLong(node);
            int found = Arrays.binarySearch(levels, f);
            bands[node] = f == Cost.INFINITE ? NOWHERE : (byte) (found >= 0 ? found : -found - 1);
        }
    }

    static Layer of(Survey survey) {
        Recording recording = survey.recording();
        boolean solvable = survey.shortestCost() != Cost.INFINITE;
        LongSummaryStatistics range = IntStream.range(
                        0, recording.query().graph().nodeCount())
                .mapToLong(survey.leastF())
                .filter(f -> f != Cost.INFINITE)
                .summaryStatistics();
        long last = solvable ? survey.shortestCost() : range.getMax();
        List<Key> keys =
                new ArrayList<>(List.of(new Key(Stain.LINE, Prose.of("Inside, _g_* + _h_ is at most its number"))));
        if (solvable) {
            keys.add(new Key(Stain.BOLD_LINE, Prose.of("_C_*, the shortest cost")));
            keys.add(new Key(Stain.SHADE, Prose.of("Above _C_*")));
        }
        return new ContourLayer(survey, levels(range.getMin(), last), keys);
    }

    private static long[] levels(long least, long last) {
        long step = Cost.ONE;
        long decade = Cost.ONE;
        for (int i = 1; (last - least) / step >= MOST_INNER; i++) {
            decade *= i % ROUND_STEPS.length == 0 ? 10 : 1;
            step = decade * ROUND_STEPS[i % ROUND_STEPS.length];
        }
        long gap = step;
        LongStream inner = LongStream.iterate(
                (least + gap - 1) / gap * gap, level -> level < last - gap / 4, level -> level + gap);
        return LongStream.concat(inner, LongStream.of(last)).toArray();
    }

    @Override
    @Nullable
    Stain stain(int node, Frame frame) {
        return bands[node] == levels.length ? Stain.SHADE : null;
    }

    @Override
    void paintOver(Surface surface, Viewport view, MapPicture picture) {
        Rectangle cells = view.visibleCells();
        int width = picture.scenario().grid().width();
        // From afar the lines go round blocks of cells, each of which a pixel or two shows.
        int stride = (int) Math.ceil(2 * view.scale() / view.cellSize());
        List<List<Rectangle>> borders = Stream.<List<Rectangle>>generate(ArrayList::new)
                .limit(levels.length)
                .toList();
        for (int y = cells.y - cells.y % stride; y < cells.y + cells.height; y += stride) {
            for (int x = cells.x - cells.x % stride; x < cells.x + cells.width; x += stride) {
                int node = y * width + x;
                int above = y < stride ? NOWHERE : between(node, node - stride * width);
                int beside = x < stride ? NOWHERE : between(node, node - stride);
                if (above != NOWHERE) {
                    borders.get(above).add(border(view, x, y, stride, 0, above));
                }
                if (beside != NOWHERE) {
                    borders.get(beside).add(border(view, x, y, 0, stride, beside));
                }
            }
        }
        int colour = picture.palette().accent();
        borders.forEach(line -> line.forEach(piece -> surface.fill(piece, colour)));
        paintLabels(surface, view, picture.palette(), borders);
    }

    /** The outermost level that passes between two nodes. */
    private int between(int one, int other) {
        boolean none = bands[one] == bands[other] || bands[one] == NOWHERE || bands[other] == NOWHERE;
        return none ? NOWHERE : Math.max(bands[one], bands[other]) - 1;
    }

    private Rectangle border(Viewport view, int x, int y, int across, int down, int level) {
        boolean bold = level == levels.length - 1 && keys().size() > 1;
        double points = (bold ? 2 : 1) * Math.max(1, Math.min(2, view.cellSize() / view.scale() / 12));
        int thickness = (int) Math.max(1, Math.round(points * view.scale()));
        int left = (int) view.x(x);
        int top = (int) view.y(y);
        return new Rectangle(
                left - (thickness + 1) / 2,
                top - (thickness + 1) / 2,
                (int) view.x(x + across) - left + thickness,
                (int) view.y(y + down) - top + thickness);
    }

    /** Each line has its number once, at the first place from its middle on that is clear of the others. */
    private void paintLabels(Surface surface, Viewport view, Palette palette, List<List<Rectangle>> borders) {
        double size = Math.max(LABEL_SIZE * view.scale(), Math.min(view.cellSize() * 0.16, 20 * view.scale()));
        Rectangle map = view.visibleMap();
        List<Rectangle2D> taken = new ArrayList<>();
        for (int level = levels.length - 1; level >= 0; level--) {
            Tag tag = new Tag(Cost.format(levels[level]), size);
            List<Rectangle> line = borders.get(level);
            for (int i = 0; i < line.size(); i++) {
                Rectangle piece = line.get((i + line.size() / 2) % line.size());
                Rectangle2D box = tag.around(piece.getCenterX(), piece.getCenterY());
                if (map.contains(box) && taken.stream().noneMatch(box::intersects)) {
                    taken.add(box);
                    tag.paint(surface, box, palette.accent(), palette.surface());
                    break;
                }
            }
        }
    }
}
