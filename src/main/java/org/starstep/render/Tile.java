package org.starstep.render;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Grid;

/**
 * The picture of one cell with the gap around it, without its values.
 *
 * @param side the pixels from one cell to the next
 * @param valued whether the middle of a reached cell is taken by f
 * @param stain an overlay's mark
 */
record Tile(
        CellLook look,
        int terrain,
        int side,
        double scale,
        boolean valued,
        Palette palette,
        @Nullable Stain stain) {
    // In points.
    private static final int LEAST_DASHED = 13;
    private static final int LEAST_DIGIT = 15;
    private static final int LEAST_CHIP = 11;

    static int gap(double side, double scale) {
        return (int) Math.max(Math.round(scale), Math.min(Math.round(side * 0.055), Math.round(9 * scale)));
    }

    /** The outline of the tile at the origin, moved inwards by some pixels. */
    static RoundRectangle2D outline(double x, double y, double side, double scale, double inset) {
        int gap = gap(side, scale);
        double margin = Math.floorDiv(gap, 2) + inset;
        double size = side - gap - 2 * inset;
        double arc = Math.max(0, Math.min(side * 0.19, 26 * scale) - 2 * inset);
        return new RoundRectangle2D.Double(x + margin, y + margin, size, size, arc, arc);
    }

    void draw(Surface surface) {
        boolean roomy = side >= LEAST_DASHED * scale;
        // Where the gap is a hairline, it is the grid's line, and free cells need no edge of their own.
        boolean hairline = gap(side, scale) <= Math.round(scale);
        surface.fill(
                new Rectangle(side, side),
                hairline ? Palette.mix(palette.background(), palette.line(), 0.75) : palette.background());
        int plain = look.fill(palette, terrain);
        int colour = !roomy && look == CellLook.OPEN
                ? openWithoutEdge()
                : stain == null ? plain : stain.fill(palette, plain);
        surface.fill(inset(0), colour);
        if (stain != null) {
            drawStain(surface, stain, colour);
        }
        double edge = Math.max(scale, Math.min(side / 50.0, 3 * scale));
        if (look == CellLook.FREE && terrain == Grid.FREE && !hairline) {
            surface.stroke(inset(scale / 2), palette.line(), scale, 0);
        } else if (look == CellLook.OPEN && roomy) {
            surface.stroke(inset(edge / 2), palette.openEdge(), edge, dash(edge));
        }
        if (terrain > Grid.FREE) {
            drawTerrain(surface);
        }
    }

    private void drawStain(Surface surface, Stain shown, int ground) {
        if (!shown.isMove() || !Stain.showsMoves(side, scale)) {
            boolean aside = valued || (terrain > Grid.FREE && side >= LEAST_DIGIT * scale);
            shown.draw(surface, outline(0, 0, side, scale, 0), palette, ground, scale, aside);
        }
    }

    private int openWithoutEdge() {
        return Palette.mix(look.fill(palette, terrain), palette.openDot(), 0.6);
    }

    /** A length that goes round the outline a whole number of times, the same on each side. */
    private double dash(double edge) {
        RoundRectangle2D outline = outline(0, 0, side, scale, edge / 2);
        double quarter = outline.getWidth() - outline.getArcWidth() * (1 - Math.PI / 4);
        return quarter / Math.max(2, Math.round(quarter / (5.2 * edge)));
    }

    /** The cost stands in the middle or, where f does, on a chip of the ground's own colour in the corner. */
    private void drawTerrain(Surface surface) {
        String digit = Integer.toString(terrain);
        RoundRectangle2D tile = outline(0, 0, side, scale, 0);
        boolean reached = look != CellLook.FREE || (valued && stain != null && stain.kind() == Stain.Kind.HEAT);
        if (reached && (valued || side < LEAST_DIGIT * scale)) {
            double size = Math.max(side * 0.23, Math.min(side * 0.4, LEAST_CHIP * scale));
            double margin = side < 40 * scale ? 0 : side * 0.045;
            double x = tile.getMaxX() - size - margin;
            double y = tile.getY() + margin;
            surface.fill(new RoundRectangle2D.Double(x, y, size, size, size / 2, size / 2), palette.ground(terrain));
            if (valued) {
                surface.centredText(digit, x + size / 2, y + size / 2, Face.SEMIBOLD, size * 0.8, palette.text());
            }
        } else if (side >= LEAST_DIGIT * scale) {
            int colour = look == CellLook.CURRENT ? palette.onCurrent() : palette.text();
            double size = Math.max(side * 0.22, Math.min(side * 0.55, 12 * scale));
            surface.centredText(digit, tile.getCenterX(), tile.getCenterY(), Face.REGULAR, size, colour);
        }
    }

    private Shape inset(double pixels) {
        return outline(0, 0, side, scale, pixels);
    }
}
