package org.starstep.export;

import java.awt.Rectangle;
import java.util.List;
import org.starstep.render.Viewport;

/**
 * Where the parts of a slide go. The words stand in a panel, beside the map or under it, whichever leaves the cells larger.
 * A part that is not shown has an empty rectangle.
 */
record SlideLayout(
        Viewport view, Rectangle map, Rectangle panel, Rectangle heading, Rectangle narration, Rectangle table) {
    // In points.
    private static final int PADDING = 30;
    private static final int GAP = 20;
    private static final int HEADING = 80;
    private static final int NARROWEST_COLUMN = 440;
    private static final int WIDEST_COLUMN = 530;
    private static final int COLUMN_NARRATION = 210;
    private static final int BAND_PADDING = 18;
    private static final int BAND_NARRATION = 96;
    private static final int BAND_TABLE = 180;
    private static final int BAND_TABLE_WIDTH = 440;
    private static final int TWO_COLUMN_BAND = 900;

    static SlideLayout of(Scenery scenery, Style style) {
        SlideLayout band = band(scenery, style);
        if (!style.shows(Part.NARRATION) && !style.shows(Part.OPEN_SET)) {
            return band;
        }
        SlideLayout narrow = column(scenery, style, NARROWEST_COLUMN);
        SlideLayout wide = column(scenery, style, WIDEST_COLUMN);
        SlideLayout column = wide.view.cellSize() >= narrow.view.cellSize() ? wide : narrow;
        // The column has more room for words, so it is worth slightly smaller cells.
        return band.view.cellSize() > 1.1 * column.view.cellSize() ? band : column;
    }

    private static SlideLayout column(Scenery scenery, Style style, int points) {
        Rectangle all = style.size().bounds();
        int width = pixels(style, points);
        Rectangle panel = new Rectangle(all.width - width, 0, width, all.height);
        Rectangle rest = new Rectangle(panel);
        rest.grow(-pixels(style, PADDING), -pixels(style, PADDING));
        Rectangle heading = takeTop(rest, style, Part.TITLE, HEADING);
        Rectangle narration =
                takeTop(rest, style, Part.NARRATION, COLUMN_NARRATION * (style.shows(Part.OPEN_SET) ? 1 : 1.6));
        Rectangle table = style.shows(Part.OPEN_SET) ? rest : new Rectangle();
        return around(scenery, style, new Rectangle(panel.x, all.height), panel, heading, narration, table);
    }

    private static SlideLayout band(Scenery scenery, Style style) {
        Rectangle all = style.size().bounds();
        int top = pixels(style, BAND_PADDING);
        Rectangle rest = new Rectangle(pixels(style, PADDING), top, all.width - 2 * pixels(style, PADDING), all.height);
        boolean wide = all.width >= pixels(style, TWO_COLUMN_BAND);
        boolean beside = wide && style.shows(Part.OPEN_SET) && (style.shows(Part.NARRATION) || style.shows(Part.TITLE));
        Rectangle table = new Rectangle();
        if (beside) {
            int width = pixels(style, BAND_TABLE_WIDTH);
            table = new Rectangle(rest.x + rest.width - width, top, width, pixels(style, BAND_TABLE));
            rest.width -= width + 2 * pixels(style, GAP);
        }
        Rectangle heading = takeTop(rest, style, Part.TITLE, HEADING);
        Rectangle narration = takeTop(rest, style, Part.NARRATION, BAND_NARRATION * (wide ? 1 : 1.3));
        if (!beside) {
            table = takeTop(rest, style, Part.OPEN_SET, BAND_TABLE);
        }
        List<Rectangle> parts = List.of(heading, narration, table);
        int height = parts.stream()
                .filter(part -> !part.isEmpty())
                .mapToInt(part -> part.y + part.height + top)
                .max()
                .orElse(0);
        Rectangle panel = new Rectangle(0, all.height - height, all.width, height);
        parts.forEach(part -> part.translate(0, panel.y));
        return around(scenery, style, new Rectangle(all.width, panel.y), panel, heading, narration, table);
    }

    private static SlideLayout around(
            Scenery scenery,
            Style style,
            Rectangle map,
            Rectangle panel,
            Rectangle heading,
            Rectangle narration,
            Rectangle table) {
        Viewport view = scenery.view(map, style.pixelsPerPoint(), style.shows(Part.LEGEND));
        return new SlideLayout(view, map, panel, heading, narration, table);
    }

    /** Cuts a part's room off the top of what is left. */
    private static Rectangle takeTop(Rectangle rest, Style style, Part part, double points) {
        if (!style.shows(part)) {
            return new Rectangle();
        }
        Rectangle taken = new Rectangle(rest.x, rest.y, rest.width, pixels(style, points));
        int used = taken.height + pixels(style, GAP);
        rest.y += used;
        rest.height -= used;
        return taken;
    }

    private static int pixels(Style style, double points) {
        return (int) Math.round(points * style.pixelsPerPoint());
    }
}
