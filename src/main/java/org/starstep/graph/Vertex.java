package org.starstep.graph;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A node of a named graph.
 *
 * @param h its entry in the table of estimates, in the units of {@link Cost}
 * @param x to the right, in any unit; NaN if the node has no position
 * @param y upwards, as in Graphviz
 */
public record Vertex(String name, long h, double x, double y) {
    private static final int LONGEST_NAME = 200;

    /** Throws an {@link IllegalArgumentException}, with a message for the user, for a name that cannot be shown. */
    public Vertex {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A node needs a name.");
        }
        if (name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("A node's name may have at most " + LONGEST_NAME + " characters.");
        }
        if (name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("A node's name must be one line of text.");
        }
    }

    /** A node with an h of 0 and no position. */
    public static Vertex named(String name) {
        return new Vertex(name, 0, Double.NaN, Double.NaN);
    }

    /** A coordinate without the decimals that cannot be seen where nodes lie this far apart. */
    public static double rounded(double coordinate, double spacing) {
        int decimals = 2 - (int) Math.floor(Math.log10(2 * spacing));
        return BigDecimal.valueOf(coordinate)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
    }

    public boolean isPlaced() {
        return !Double.isNaN(x);
    }

    public Vertex withName(String newName) {
        return new Vertex(newName, h, x, y);
    }

    public Vertex withH(long newH) {
        return new Vertex(name, newH, x, y);
    }

    public Vertex at(double newX, double newY) {
        return new Vertex(name, h, newX, newY);
    }

    public double distance(Vertex other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
}
