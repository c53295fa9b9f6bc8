package org.starstep.grid.generate;

import java.util.Random;
import java.util.concurrent.CancellationException;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/**
 * The kinds of generated map. The same arguments give the same map on every machine: all chance comes from
 * {@link Random}, whose algorithm is specified, and all arithmetic is exactly rounded.
 */
public enum Generator {
    /** Each cell is a wall with a chance of the density. */
    RANDOM("random", "Random walls", 0.25),
    /** A perfect maze with long winding corridors. */
    DEPTH_FIRST("maze", "Depth-first maze", 0),
    /** A perfect maze with many short dead ends. */
    PRIM("prim", "Prim maze", 0),
    /** A depth-first maze in which each wall between two corridors is opened with a chance of the density. */
    LOOPS("loops", "Maze with loops", 0.15),
    /** A perfect maze with long straight walls. */
    DIVISION("division", "Recursive division", 0),
    /** Rectangular rooms joined by corridors. */
    ROOMS("rooms", "Rooms", 0),
    /** Random walls at the density, smoothed into rock. */
    CAVES("caves", "Caves", 0.48),
    /** Hills of terrain costs and no walls. The density is the share of cells that cost more than 1. */
    TERRAIN("terrain", "Noise terrain", 0.55);

    private final String key;
    private final String label;
    private final double defaultDensity;

    Generator(String key, String label, double defaultDensity) {
        this.key = key;
        this.label = label;
        this.defaultDensity = defaultDensity;
    }

    /** The name on the command line. */
    public String key() {
        return key;
    }

    /** The name in the window. */
    public String label() {
        return label;
    }

    public boolean usesDensity() {
        return defaultDensity > 0;
    }

    /** From 0 to 1; 0 for a kind that uses no density. */
    public double defaultDensity() {
        return defaultDensity;
    }

    /**
     * Makes a map, in time linear in its cells.
     *
     * @throws IllegalArgumentException with a message for the user, if the size or the density is out of range
     * @throws CancellationException if the thread is interrupted
     */
    public Layout generate(int width, int height, long seed, double density) {
        Grid.checkSize(width, height);
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("The density must be from 0 to 1, such as 0.3, not " + density + ".");
        }
        Random random = new Random(scramble(seed));
        Sketch sketch = switch (this) {
            case RANDOM -> Caves.scatter(width, height, random, density);
            case DEPTH_FIRST -> new Maze(width, height, random).depthFirst().toSketch();
            case PRIM -> new Maze(width, height, random).prim().toSketch();
            case LOOPS ->
                new Maze(width, height, random).depthFirst().withLoops(density).toSketch();
            case DIVISION -> new Maze(width, height, random).divide().toSketch();
            case ROOMS -> Rooms.dig(width, height, random);
            case CAVES -> Caves.grow(width, height, random, density);
            case TERRAIN -> Hills.raise(width, height, random, density);
        };
        return withEnds(sketch);
    }

    /** The mixing step of SplitMix64. Without it, neighbouring seeds start {@link Random} on nearly the same number. */
    private static long scramble(long seed) {
        long bits = seed + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    private static Layout withEnds(Sketch sketch) {
        if (!sketch.hasAMove()) {
            sketch.fill(0, 0, Math.min(2, sketch.width()), Math.min(2, sketch.height()), Grid.FREE);
        }
        Grid grid = sketch.toGrid();
        Regions regions = new Regions(grid);
        Cell start = regions.firstOfLargest().orElseThrow();
        return new Layout(grid, start, regions.partnerOf(start));
    }
}
