package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.util.List;
import org.starstep.explain.PathQuality;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.scenario.Result;

/**
 * Paints the panes of a comparison, each with its title and outcome, above one legend.
 *
 * @param pictures one for each pane, as are the titles
 */
public record PanesPainter(Surface surface, Panes panes, List<MapPicture> pictures, List<String> titles) {
    /** Stands where no pane is selected. */
    public static final int NO_PANE = -1;

    // In points.
    private static final double TEXT = 15;
    private static final double CORNER = 9;

    public void paint(int selected) {
        Palette palette = pictures.get(0).palette();
        surface.fill(panes.bounds(), palette.background());
        for (int pane = 0; pane < pictures.size(); pane++) {
            Rectangle card = panes.card(pane);
            paintCard(card, palette, pane == selected);
            paintHeading(card, titles.get(pane), pictures.get(pane));
            int shown = pane;
            surface.clipped(card, () -> paintMap(panes.view(shown), pictures.get(shown)));
        }
        if (panes.hasLegend()) {
            double bottom = panes.card(pictures.size() - 1).getMaxY();
            paintLegend(panes.bounds(), bottom + 0.85 * LegendRow.HEIGHT * panes.scale(), panes.scale());
        }
    }

    /** Paints the entries of all panes, each once, in the middle between the sides of some bounds. */
    public void paintLegend(Rectangle bounds, double y, double scale) {
        Palette palette = pictures.get(0).palette();
        Viewport view = panes.view(0);
        // A remark, such as that nothing overestimates, may not hold for the other panes.
        List<LegendRow.Entry> keys = pictures.stream()
                .flatMap(one -> OverlayKey.entries(view, one).stream())
                .toList();
        boolean marked = keys.stream().anyMatch(key -> key.swatchWidth() > 0);
        LegendRow key = LegendRow.merged(keys.stream().filter(entry -> !marked || entry.swatchWidth() > 0));
        LegendRow.merged(pictures.stream().flatMap(one -> new LegendPainter(surface, view, one).entries().stream()))
                .paintWith(key, surface, palette, bounds, bounds.getCenterX(), y, scale);
    }

    /** Tiles that are a hairline apart have it only to their right and below, which a card's colour gives away. */
    private void paintMap(Viewport view, MapPicture picture) {
        Rectangle map = view.visibleMap();
        int edge = (int) Math.round(view.scale());
        if (!picture.scenario().isGraph() && view.hasTiles() && Tile.gap(view.cellSize(), view.scale()) <= edge) {
            surface.fill(
                    new Rectangle(map.x - edge, map.y - edge, map.width + edge, edge),
                    picture.palette().line());
            surface.fill(
                    new Rectangle(map.x - edge, map.y, edge, map.height),
                    picture.palette().line());
        }
        MapPainter.paintMap(surface, view, picture, picture.palette().surface());
    }

    private void paintCard(Rectangle card, Palette palette, boolean selected) {
        int edge = (int) Math.max(1, Math.round((selected ? 2 : 1.2) * panes.scale()));
        fillRounded(card, 0, selected ? palette.accent() : palette.line());
        fillRounded(card, edge, palette.surface());
    }

    /** Rectangles and four small discs, which take a fraction of the time of one large smoothed shape. */
    private void fillRounded(Rectangle card, int inset, int colour) {
        Rectangle box = new Rectangle(card);
        box.grow(-inset, -inset);
        int radius = Math.max(1, (int) (CORNER * panes.scale()) - inset);
        surface.fill(new Rectangle(box.x + radius, box.y, box.width - 2 * radius, box.height), colour);
        for (int x : new int[] {box.x, box.x + box.width - 2 * radius}) {
            surface.fill(new Rectangle(x, box.y + radius, 2 * radius, box.height - 2 * radius), colour);
            for (int y : new int[] {box.y, box.y + box.height - 2 * radius}) {
                surface.fill(new Ellipse2D.Double(x, y, 2 * radius, 2 * radius), colour);
            }
        }
    }

    private void paintHeading(Rectangle card, String title, MapPicture picture) {
        Palette palette = picture.palette();
        Playhead playhead = picture.playhead();
        String status = "";
        int colour = palette.mutedText();
        if (playhead != null && playhead.atEnd()) {
            Result result = playhead.recording().result();
            status = PathQuality.summary(result);
            colour = result.isShortest() ? palette.pathLine() : palette.warning();
        } else if (playhead != null) {
            status = Words.number(playhead.frame().expanded()) + " expanded";
        }
        double inset = Viewport.BARE * panes.scale();
        double room = card.width - 2 * inset;
        double ems = Face.BOLD.width(title, 1) + Face.REGULAR.width(status, 1) + 1;
        double size = Math.max(0.7 * TEXT * panes.scale(), Math.min(TEXT * panes.scale(), room / ems));
        double statusWidth = Face.REGULAR.width(status, size);
        String shown = Face.BOLD.cutToFit(title, size, room - statusWidth - size / 2);
        double baseline =
                Math.round(card.y + (Panes.HEADING + Viewport.BARE) * panes.scale() / 2 + size * Face.CAP_HEIGHT / 2);
        surface.text(shown, card.x + inset, baseline, Face.BOLD, size, palette.text());
        if (!status.isEmpty()) {
            surface.text(status, card.getMaxX() - inset - statusWidth, baseline, Face.REGULAR, size, colour);
        }
    }
}
