package org.starstep.render;

/** How much the card of a named node shows. Its lengths are in ems: sizes of the name's type. */
enum CardDetail {
    /** The name over g, h and f. */
    FULL(0.8, 9),
    /** The name over f. */
    BRIEF(0.92, 8),
    NAME(0, 8);

    private static final int LONGEST_NAME = 24;
    private static final double PADDING = 0.95;

    final double valueSize;

    /** The smallest type that is still worth reading, in points. */
    private final double leastType;

    CardDetail(double valueSize, double leastType) {
        this.valueSize = valueSize;
        this.leastType = leastType;
    }

    static String shortened(String name) {
        return name.length() > LONGEST_NAME
                ? name.substring(0, name.offsetByCodePoints(LONGEST_NAME - 2, 1)) + "…"
                : name;
    }

    boolean isLegibleAt(double points) {
        return points * (valueSize == 0 ? 1 : valueSize) >= leastType;
    }

    /** The width for a name and for values of so many digits. */
    double width(String name, int digits) {
        double values = valueSize * (this == FULL ? 1.85 * digits + 2.3 : 0.62 * digits + 1.5);
        return Math.max(height(), Math.max(Face.BOLD.width(shortened(name), 1), values) + PADDING);
    }

    double height() {
        return valueSize == 0 ? 1.9 : 1.95 + valueSize;
    }
}
