package org.starstep.export;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.ComparisonTable;
import org.starstep.explain.Playhead;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.PixelSurface;
import org.starstep.render.Surface;
import org.starstep.scenario.Comparison;

/** One slide for each step: the map, with its title, narration and open set, or a comparison with its table. */
final class Slides extends StepFilm {
    private static final int LETTER_SQUARES = 150;

    private final boolean mapAsImage;
    private final SlideLayout layout;
    private final @Nullable ComparisonTable table;

    /** A map of more than {@code mostShapes} cells is drawn as an image, however large its cells are. */
    Slides(Exhibit exhibit, int[] steps, Style style, int mostShapes) {
        super(exhibit, steps, style);
        layout = SlideLayout.of(scenery, style);
        Comparison comparison = exhibit.comparison();
        table = comparison == null ? null : ComparisonTable.of(comparison);
        int panes = table == null ? 1 : table.names().size();
        mapAsImage = layout.view().hasTiles()
                && !recording.scenario().isGraph()
                && recording.graph().nodeCount() * panes > mostShapes;
    }

    @Override
    public int length() {
        return steps.length;
    }

    @Override
    public Shot shot(int index) {
        int step = steps[index];
        String words = style.shows(Part.NARRATION) ? scenery.at(step).sentence().toString() : "";
        return new Shot(
                step,
                Captions.step(recording, step),
                words,
                surface -> draw(surface, scenery.at(step).playhead()));
    }

    private void draw(Surface surface, Playhead position) {
        drawMap(surface);
        Rectangle panel = layout.panel();
        if (panel.isEmpty()) {
            return;
        }
        int edge = (int) Math.max(1, Math.round(scale));
        surface.fill(panel, palette().surface());
        surface.fill(
                new Rectangle(panel.x, panel.y, panel.x > 0 ? edge : panel.width, panel.x > 0 ? panel.height : edge),
                palette().line());
        if (style.shows(Part.TITLE)) {
            drawHeading(surface, layout.heading(), position.step());
        }
        if (style.shows(Part.NARRATION)) {
            drawNarration(surface, layout.narration());
        }
        if (style.shows(Part.OPEN_SET) && table != null) {
            new ComparisonPainter(surface, layout.table(), scale, palette(), table).paint();
        } else if (style.shows(Part.OPEN_SET)) {
            new OpenSetPainter(surface, layout.table(), scale, palette(), position).paint();
        }
    }

    private void drawMap(Surface surface) {
        if (!mapAsImage) {
            scenery.paint(surface, layout.map(), scale, style.shows(Part.LEGEND));
            return;
        }
        Rectangle map = layout.map();
        PixelSurface image = new PixelSurface(map.width, map.height);
        scenery.paint(image, map, scale, style.shows(Part.LEGEND));
        surface.raster(
                map, (y, pixels, offset) -> System.arraycopy(image.pixels(), y * map.width, pixels, offset, map.width));
    }

    private void drawHeading(Surface surface, Rectangle box, int step) {
        Palette palette = palette();
        Lettering.drawFitted(surface, title(), strip(box, 0, 36, box.width), Face.BOLD, 30 * scale, palette.text());
        double size = 17 * scale;
        String label = Captions.step(recording, step);
        double room = box.width - Face.SEMIBOLD.width(Captions.step(recording, recording.steps()), size) - 1.5 * size;
        Rectangle2D line = strip(box, 42, 22, room);
        Lettering.drawFitted(surface, Captions.settings(exhibit), line, Face.REGULAR, size, palette.mutedText());
        double x = box.getMaxX() - Face.SEMIBOLD.width(label, size);
        surface.text(label, x, line.getCenterY() + size * Face.CAP_HEIGHT / 2, Face.SEMIBOLD, size, palette.text());

        double thickness = 5 * scale;
        double y = box.getMaxY() - thickness;
        double done = Math.max(thickness, (double) box.width * step / recording.steps());
        surface.fill(new RoundRectangle2D.Double(box.x, y, box.width, thickness, thickness, thickness), palette.line());
        surface.fill(new RoundRectangle2D.Double(box.x, y, done, thickness, thickness, thickness), palette.accent());
    }

    private Rectangle2D strip(Rectangle box, double topPoints, double heightPoints, double width) {
        return new Rectangle2D.Double(box.x, box.y + topPoints * scale, width, heightPoints * scale);
    }

    private void drawNarration(Surface surface, Rectangle box) {
        double gap = 6 * scale;
        // A size at which the box holds nearly every sentence, so that it seldom changes while the film plays.
        double size = Math.min(26 * scale, Math.sqrt((double) box.width * box.height / LETTER_SQUARES));
        Paragraph equation = Paragraph.fitted(scenery.equation(), 0.85 * size, box.width, 30 * scale);
        Paragraph sentence =
                Paragraph.fitted(scenery.sentence(), size, box.width, box.height - equation.height() - gap);
        sentence.draw(surface, box.x, box.y, palette().text());
        equation.draw(surface, box.x, box.y + sentence.height() + gap, palette().mutedText());
    }
}
