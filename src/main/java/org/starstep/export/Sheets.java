package org.starstep.export;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Interruption;
import org.starstep.render.Face;
import org.starstep.render.Surface;

/** Pages with several steps on each, under one title and above one legend: a contact sheet or a handout. */
final class Sheets extends StepFilm {
    /** Eight pixels to the millimetre. */
    static final PictureSize A4 = new PictureSize(1680, 2376);

    private static final int MOST_OPEN_NAMED = 6;

    // In points of the page.
    private static final int HEADING = 44;
    private static final int LEGEND = 34;
    private static final int SCREEN_MARGIN = 22;
    private static final int PAPER_MARGIN = 44;

    // In points of a panel, which has the area of this square.
    private static final double PANEL_SIDE = 560;
    private static final double TEXT = 20;
    private static final int INDENT = 22;

    private final int perPage;
    private final Rectangle page;
    private final Rectangle body;
    private final int columns;

    Sheets(Exhibit exhibit, int[] steps, Style style, int perPage) {
        super(exhibit, steps, style);
        this.perPage = Math.min(perPage, steps.length);
        page = style.size().bounds();
        int margin = (int) ((style.size().equals(A4) ? PAPER_MARGIN : SCREEN_MARGIN) * scale);
        page.grow(-margin, -margin);
        int top = style.shows(Part.TITLE) ? (int) (HEADING * scale) : 0;
        int bottom = (int) (scenery.legendRows() * LEGEND * scale);
        body = new Rectangle(page.x, page.y + top, page.width, page.height - top - bottom);
        columns = IntStream.rangeClosed(1, this.perPage)
                .boxed()
                .max(Comparator.comparingDouble(this::merit))
                .orElseThrow();
    }

    /** Large cells count most, but full rows are worth a little of their size. */
    private double merit(int columnCount) {
        int places = (perPage + columnCount - 1) / columnCount * columnCount;
        Rectangle panel = panel(0, columnCount);
        return scenery.view(mapOf(panel), mapScale(panel), false).cellSize() * Math.sqrt((double) perPage / places);
    }

    @Override
    public int length() {
        return (steps.length + perPage - 1) / perPage;
    }

    @Override
    public Shot shot(int index) {
        String label = "Page " + (index + 1) + " of " + length();
        return new Shot(index + 1, label, Captions.settings(exhibit), surface -> draw(surface, index, label));
    }

    private void draw(Surface surface, int index, String label) {
        surface.fill(size().bounds(), palette().background());
        for (int place = 0; place < perPage && index * perPage + place < steps.length; place++) {
            Interruption.check();
            scenery.at(steps[index * perPage + place]);
            drawPanel(surface, panel(place, columns));
        }
        if (style.shows(Part.TITLE)) {
            String note = Captions.settings(exhibit) + (length() > 1 ? " · " + label : "");
            double noteWidth = Face.REGULAR.width(note, 15 * scale);
            Rectangle2D line = new Rectangle2D.Double(page.x, page.y, page.width - noteWidth - 20 * scale, 30 * scale);
            Lettering.drawFitted(
                    surface, title(), line, Face.BOLD, 24 * scale, palette().text());
            surface.text(
                    note,
                    page.getMaxX() - noteWidth,
                    page.y + 23.5 * scale,
                    Face.REGULAR,
                    15 * scale,
                    palette().mutedText());
        }
        if (style.shows(Part.LEGEND)) {
            Rectangle panel = panel(0, columns);
            double y = body.getMaxY() + 0.7 * LEGEND * scale;
            scenery.paintLegend(surface, mapOf(panel), mapScale(panel), page, y, 0.9 * scale);
        }
    }

    private void drawPanel(Surface surface, Rectangle panel) {
        scenery.paint(surface, mapOf(panel), mapScale(panel), false);
        Playhead playhead = scenery.playhead();
        double panelScale = scaleOf(panel);
        Prose caption = Prose.strong("Step " + Words.number(playhead.step()));
        if (style.shows(Part.NARRATION)) {
            caption = Prose.of("{}{} {}", caption, Prose.strong("."), scenery.sentence());
        }
        Rectangle map = scenery.extent(mapOf(panel), mapScale(panel));
        double indent = Math.min(map.x - panel.x, hasWords() ? INDENT * panelScale : panel.width);
        double width = panel.width - indent - INDENT * panelScale;
        double top = map.getMaxY() + 10 * panelScale;
        double room = panel.getMaxY() - top;
        Paragraph words = Paragraph.fitted(
                caption, TEXT * panelScale, width, room * (listsOpenSet() && style.shows(Part.NARRATION) ? 0.72 : 1));
        words.draw(surface, panel.x + indent, top, palette().text());
        if (listsOpenSet()) {
            String open = Captions.openSet(playhead, MOST_OPEN_NAMED);
            Prose key = Prose.variable(playhead.guide().columns().get(2));
            Prose line = Prose.of("{}, with {}: {}", playhead.guide().openName(), key, open.isEmpty() ? "none" : open);
            Paragraph.fitted(line, 0.85 * TEXT * panelScale, width, room - words.height())
                    .draw(
                            surface,
                            panel.x + indent,
                            top + words.height(),
                            palette().mutedText());
        }
    }

    private boolean hasWords() {
        return style.shows(Part.NARRATION) || listsOpenSet();
    }

    private Rectangle panel(int place, int columnCount) {
        int width = body.width / columnCount;
        int height = body.height / ((perPage + columnCount - 1) / columnCount);
        return new Rectangle(
                body.x + place % columnCount * width, body.y + place / columnCount * height, width, height);
    }

    private double scaleOf(Rectangle panel) {
        return Math.max(0.1, Math.min(scale, Math.sqrt((double) panel.width * panel.height) / PANEL_SIDE));
    }

    /** Several panes share a panel, so their lettering is smaller. */
    private double mapScale(Rectangle panel) {
        return scaleOf(panel) * (exhibit.isComparison() ? 0.8 : 1);
    }

    private Rectangle mapOf(Rectangle panel) {
        double lines = (style.shows(Part.NARRATION) ? 3.2 : 1) + (listsOpenSet() ? 1.1 : 0);
        int caption = (int) (lines * TEXT * Paragraph.LEADING * scaleOf(panel));
        return new Rectangle(panel.x, panel.y, panel.width, panel.height - caption);
    }

    private boolean listsOpenSet() {
        return style.shows(Part.OPEN_SET) && !exhibit.isComparison();
    }
}
