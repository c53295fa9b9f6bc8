package org.starstep.grid.generate;

import java.util.Random;
import org.starstep.grid.Grid;

/** Scattered walls, and the caves that a majority vote among neighbours makes of them. */
final class Caves {
    private static final int ROUNDS = 4;
    private static final int MAJORITY = 5;

    private Caves() {}

    static Sketch scatter(int width, int height, Random random, double density) {
        return Sketch.of(width, height, (x, y) -> random.nextDouble() < density ? Grid.WALL : Grid.FREE);
    }

    static Sketch grow(int width, int height, Random random, double density) {
        // The vote runs on a wider field, so that the edge of the map is like any other place.
        Sketch rock = scatter(width + 2 * ROUNDS, height + 2 * ROUNDS, random, density);
        for (int round = 0; round < ROUNDS; round++) {
            rock = smooth(rock);
        }
        return rock;
    }

    /** Each block of 3 × 3 cells becomes one, so the result is two cells narrower and lower. */
    private static Sketch smooth(Sketch rock) {
        return Sketch.of(rock.width() - 2, rock.height() - 2, (x, y) -> {
            int free = 0;
            for (int row = y; row < y + 3; row++) {
                free += rock.get(x, row) + rock.get(x + 1, row) + rock.get(x + 2, row);
            }
            return free >= MAJORITY ? Grid.FREE : Grid.WALL;
        });
    }
}
