package org.starstep.export;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.Surface;
import org.starstep.render.Theme;

/** Fills A4 pages with the strips of an article, and gives each its footer. */
final class Pages {
    /** Pixels in a printer's point. */
    static final double POINT = Sheets.A4.height() / PdfWriter.A4_SIDE;

    static final Rectangle BODY = new Rectangle(168, 160, Sheets.A4.width() - 2 * 168, Sheets.A4.height() - 350);
    static final Palette INK = Theme.LIGHT.palette();

    private static final double FOOTER = 8 * POINT;

    private final List<List<Consumer<Surface>>> pages = new ArrayList<>();
    private double y;

    private Pages() {
        turn();
    }

    static Film of(Article article) {
        Pages flow = new Pages();
        List<Strip> strips = Typesetter.strips(article);
        int start = 0;
        for (int end = 1; end <= strips.size(); end++) {
            if (end == strips.size() || !strips.get(end - 1).holdsNext()) {
                flow.placeTogether(strips.subList(start, end));
                start = end;
            }
        }
        return new ShotList(
                article.title(),
                Sheets.A4,
                IntStream.range(0, flow.pages.size())
                        .mapToObj(index -> flow.page(index, article.title()))
                        .toList());
    }

    private void placeTogether(List<Strip> strips) {
        double height = strips.stream()
                .mapToDouble(strip -> strip.gap() + strip.height())
                .sum();
        if (height <= BODY.height && !strips.get(0).isSpace()) {
            makeRoom(height, strips.get(0));
        }
        for (Strip strip : strips) {
            // A space may run over the foot, so that only what is seen begins a page.
            if (!strip.isSpace()) {
                makeRoom(strip.gap() + strip.height(), strip);
            }
            place(strip);
        }
    }

    private void makeRoom(double height, Strip first) {
        if (y > BODY.y && y + height > BODY.getMaxY()) {
            turn();
            if (first.heading() != null) {
                place(first.heading());
            }
        }
    }

    private void place(Strip strip) {
        double top = y > BODY.y ? y + strip.gap() : y;
        pages.get(pages.size() - 1).add(surface -> strip.drawing().accept(surface, top));
        y = top + strip.height();
    }

    private void turn() {
        pages.add(new ArrayList<>());
        y = BODY.y;
    }

    private Film.Shot page(int index, String title) {
        String label = "Page " + (index + 1) + " of " + pages.size();
        return new Film.Shot(index + 1, label, title, surface -> {
            pages.get(index).forEach(drawing -> drawing.accept(surface));
            double left = BODY.getMaxX() - Face.REGULAR.width(label, FOOTER);
            double top = BODY.getMaxY() + 20 * POINT;
            Rectangle2D room = new Rectangle2D.Double(BODY.x, top, left - BODY.x - 20 * POINT, FOOTER);
            Lettering.drawFitted(surface, title, room, Face.REGULAR, FOOTER, INK.mutedText());
            surface.centredText(
                    label, (left + BODY.getMaxX()) / 2, room.getCenterY(), Face.REGULAR, FOOTER, INK.mutedText());
        });
    }
}
