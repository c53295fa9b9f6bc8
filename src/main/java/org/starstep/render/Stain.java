package org.starstep.render;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How an overlay, or a channel of the search, marks one cell. Each kind has its own shape, so that none is told by its hue alone.
 *
 * @param level of a heat map, from 0 to {@link #HOTTEST}
 */
record Stain(Kind kind, int level) {
    static final int HOTTEST = 31;

    static final Stain HATCH = new Stain(Kind.HATCH, 0);
    static final Stain DOT = new Stain(Kind.DOT, 0);
    static final Stain RING = new Stain(Kind.RING, 0);
    static final Stain FAULT = new Stain(Kind.FAULT, 0);
    static final Stain ROUTE = new Stain(Kind.ROUTE, 0);
    static final Stain LINE = new Stain(Kind.LINE, 0);
    static final Stain BOLD_LINE = new Stain(Kind.LINE, 1);
    static final Stain SHADE = new Stain(Kind.SHADE, 0);
    static final Stain BACKWARD = new Stain(Kind.BACKWARD, 0);
    static final Stain KEPT = new Stain(Kind.KEPT, 0);
    static final Stain FOG = new Stain(Kind.FOG, 0);
    static final Stain GHOST = new Stain(Kind.GHOST, 0);
    static final Stain BLANK = new Stain(Kind.BLANK, 0);

    /** One more than the largest {@link #index}. */
    static final int COUNT = Kind.values().length + HOTTEST + 1;

    private static final List<Stain> HEAT = IntStream.rangeClosed(0, HOTTEST)
            .mapToObj(level -> new Stain(Kind.HEAT, level))
            .toList();

    // Text keeps its contrast on all of these, and they run one way in lightness.
    private static final int[] LIGHT_RAMP = {0xFFFBFCDF, 0xFFBFE6C0, 0xFF79C7D1, 0xFF7C9CE6};
    private static final int[] DARK_RAMP = {0xFF221F45, 0xFF1E466E, 0xFF19635F, 0xFF5C6E1E};
    private static final int[] GREY_RAMP = {0xFFFAFAFA, 0xFFDADADA, 0xFFB9B9B9, 0xFF969696};

    private static final int ROSE = 0xFFE0559C;

    // In points.
    private static final double HATCH_PITCH = 9;
    private static final double LEAST_FOR_MOVES = 14;

    enum Kind {
        HATCH,
        DOT,
        RING,
        /** A move from here is inconsistent. */
        FAULT,
        /** On a shortest path. */
        ROUTE,
        /** A contour, which only the legend shows as a stain. */
        LINE,
        SHADE,
        BLANK,
        /** Reached by the search from the goal. */
        BACKWARD,
        /** Closed in an earlier round. */
        KEPT,
        /** Not seen by the robot. */
        FOG,
        /** A wall that the robot has not seen. */
        GHOST,
        HEAT
    }

    static Stain heat(int level) {
        return HEAT.get(level);
    }

    /** Whether cells of this size have room for lines and arrows between them. */
    static boolean showsMoves(double side, double scale) {
        return side >= LEAST_FOR_MOVES * scale;
    }

    /** Whether it stands for moves, which take its place where there is room for them. */
    boolean isMove() {
        return kind == Kind.FAULT || kind == Kind.ROUTE;
    }

    /** A small number that no other stain of a cell has. */
    int index() {
        return kind.ordinal() + level;
    }

    /** The colour that a cell of some colour has under this stain. */
    int fill(Palette palette, int colour) {
        return switch (kind) {
            case SHADE -> colour == palette.surface() ? Palette.mix(colour, palette.line(), 0.6) : colour;
            case ROUTE -> colour == palette.surface() ? Palette.mix(colour, palette.path(), 0.45) : colour;
            case BACKWARD -> palette.equals(Theme.PRINT.palette()) ? colour : Palette.mix(colour, ROSE, 0.24);
            case KEPT -> Palette.mix(colour, palette.surface(), 0.62);
            case FOG -> Palette.mix(colour, palette.wall(), 0.09);
            case GHOST -> Palette.mix(colour, palette.wall(), 0.3);
            case HEAT -> heat(palette);
            default -> colour;
        };
    }

    private int heat(Palette palette) {
        int[] ramp = palette.equals(Theme.DARK.palette())
                ? DARK_RAMP
                : palette.equals(Theme.PRINT.palette()) ? GREY_RAMP : LIGHT_RAMP;
        double place = (double) level * (ramp.length - 1) / HOTTEST;
        int stop = Math.min((int) place, ramp.length - 2);
        return Palette.mix(ramp[stop], ramp[stop + 1], place - stop);
    }

    /** The same for a cell of a few pixels, which has no room for a shape. */
    int dot(Palette palette, int colour) {
        return switch (kind) {
            case HATCH -> Palette.mix(colour, palette.warning(), 0.45);
            case FAULT -> Palette.mix(colour, palette.warning(), 0.7);
            case DOT -> Palette.mix(colour, palette.accent(), 0.55);
            case RING -> Palette.mix(colour, palette.accent(), 0.25);
            case ROUTE -> Palette.mix(colour, palette.pathLine(), 0.5);
            case LINE, SHADE, BLANK, HEAT, BACKWARD, KEPT, FOG, GHOST -> fill(palette, colour);
        };
    }

    /**
     * Draws the shape on a tile of some colour.
     *
     * @param aside whether it must keep clear of the values in the middle
     */
    void draw(Surface surface, RoundRectangle2D tile, Palette palette, int ground, double scale, boolean aside) {
        double side = tile.getWidth();
        double radius = aside ? Math.max(3 * scale, 0.075 * side) : Math.max(1.8 * scale, 0.19 * side);
        double x = aside ? tile.getX() + 0.17 * side : tile.getCenterX();
        double y = aside ? tile.getY() + 0.17 * side : tile.getCenterY();
        Shape disc = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        switch (kind) {
            case HATCH ->
                surface.fill(hatching(tile, scale), Palette.mix(ground, palette.warning(), aside ? 0.3 : 0.42));
            case DOT -> surface.fill(disc, palette.accent());
            case RING -> surface.stroke(disc, palette.accent(), Math.max(scale, 0.36 * radius), 0);
            case FAULT -> surface.fill(disc, palette.warning());
            case ROUTE -> surface.fill(disc, palette.pathLine());
            case BACKWARD ->
                surface.stroke(inset(tile, 0.045 * side + scale), Palette.mix(ground, palette.text(), 0.22), scale, 0);
            case GHOST ->
                surface.stroke(
                        inset(tile, scale), Palette.mix(ground, palette.wall(), 0.55), Math.max(scale, side / 30), 0);
            case KEPT -> surface.stroke(inset(tile, scale / 2), palette.closedDot(), scale, 0);
            case LINE, SHADE, BLANK, HEAT, FOG -> {}
        }
    }

    private static Shape inset(RoundRectangle2D tile, double by) {
        double arc = Math.max(0, tile.getArcWidth() - by);
        return new RoundRectangle2D.Double(
                tile.getX() + by, tile.getY() + by, tile.getWidth() - 2 * by, tile.getHeight() - 2 * by, arc, arc);
    }

    private static Shape hatching(RoundRectangle2D tile, double scale) {
        double side = tile.getWidth();
        double pitch = side
                / Math.max(1, Math.round(side / (HATCH_PITCH * scale) / Math.max(1, Math.sqrt(side / scale / 40))));
        double width = Math.max(1.7 * scale, pitch * 0.2);
        Path2D stripes = new Path2D.Double();
        for (double x = tile.getX() + (pitch - width) / 2; x < tile.getX() + 2 * side; x += pitch) {
            stripes.moveTo(x, tile.getY());
            stripes.lineTo(x + width, tile.getY());
            stripes.lineTo(x + width - side, tile.getMaxY());
            stripes.lineTo(x - side, tile.getMaxY());
            stripes.closePath();
        }
        Area inside = new Area(stripes);
        inside.intersect(new Area(tile));
        return inside;
    }
}
