package org.starstep.grid.generate;

import java.util.Random;
import org.starstep.grid.Grid;

/** Terrain costs from value noise: random heights on a coarse lattice and a fine one, blended smoothly. */
final class Hills {
    private static final int LEVELS = 256;

    private Hills() {}

    static Sketch raise(int width, int height, Random random, double density) {
        int spacing = Math.max(4, Math.min(96, Math.max(width, height) / 6));
        Noise coarse = new Noise(width, height, spacing, random);
        Noise fine = new Noise(width, height, spacing / 2, random);
        Sketch levels = Sketch.of(width, height, (x, y) -> (int) (0.7 * coarse.at(x, y) + 0.3 * fine.at(x, y)));
        int[] costs = costsOfLevels(levels, density);
        return Sketch.of(width, height, (x, y) -> costs[levels.get(x, y)]);
    }

    /** The highest cells, up to the density's share, get the costs from 2 to 9 in equal parts. */
    private static int[] costsOfLevels(Sketch levels, double density) {
        int[] counts = new int[LEVELS];
        for (int y = 0; y < levels.height(); y++) {
            for (int x = 0; x < levels.width(); x++) {
                counts[levels.get(x, y)]++;
            }
        }
        double costly = density * levels.width() * levels.height();
        int[] costs = new int[LEVELS];
        int higher = 0;
        for (int level = LEVELS - 1; level >= 0; level--) {
            costs[level] =
                    higher < costly ? Grid.MAX_TERRAIN - (int) (higher / costly * (Grid.MAX_TERRAIN - 1)) : Grid.FREE;
            higher += counts[level];
        }
        return costs;
    }

    private static final class Noise {
        private final Sketch heights;
        private final int spacing;

        Noise(int width, int height, int spacing, Random random) {
            this.spacing = spacing;
            heights = Sketch.of(width / spacing + 2, height / spacing + 2, (x, y) -> random.nextInt(LEVELS));
        }

        double at(int x, int y) {
            int column = x / spacing;
            int row = y / spacing;
            double above = blend(heights.get(column, row), heights.get(column + 1, row), x);
            double below = blend(heights.get(column, row + 1), heights.get(column + 1, row + 1), x);
            return blend(above, below, y);
        }

        private double blend(double from, double to, int place) {
            double part = (double) (place % spacing) / spacing;
            return from + (to - from) * part * part * (3 - 2 * part);
        }
    }
}
