package org.starstep.export;

import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.explain.Prose;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.Layer;
import org.starstep.render.LegendPainter;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Panes;
import org.starstep.render.PanesPainter;
import org.starstep.render.Surface;
import org.starstep.render.TreePainter;
import org.starstep.render.Viewport;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Scenario;

/** An exhibit at one step, as a film draws and tells it: one map, or the panes of a comparison. */
final class Scenery {
    private final Exhibit exhibit;
    private final Style style;
    private final @Nullable Playheads compared;
    private final Playhead playhead;
    private final Scenario map;

    Scenery(Exhibit exhibit, Style style, int step) {
        this.exhibit = exhibit;
        this.style = style;
        map = exhibit.recording().scenario();
        Comparison comparison = exhibit.comparison();
        compared = comparison == null ? null : new Playheads(comparison, step);
        playhead = compared == null ? new Playhead(exhibit.recording(), step) : compared.lead();
    }

    Scenery at(int step) {
        if (compared != null) {
            compared.seek(step);
        } else if (playhead.step() != step) {
            playhead.seek(step);
        }
        return this;
    }

    /** In a comparison, that of the longest search. */
    Playhead playhead() {
        return playhead;
    }

    Prose sentence() {
        return compared == null ? playhead.beat().sentence() : compared.sentence();
    }

    Prose equation() {
        return compared == null ? playhead.beat().equation() : compared.equation(0);
    }

    int legendRows() {
        return style.shows(Part.LEGEND) ? Panes.legendRows(exhibit.overlay()) : 0;
    }

    /** Where the map falls within some bounds; in a comparison, the first pane's. */
    Viewport view(Rectangle bounds, double scale, boolean legend) {
        return compared == null
                ? new Viewport(
                                Extent.of(map),
                                Camera.FIT,
                                showsTree() ? TreePainter.mapPart(bounds) : bounds,
                                scale,
                                legend)
                        .showing(exhibit.overlay())
                : panes(compared, bounds, scale, legend).view(0);
    }

    /** The part of some bounds that the map or the panes take up, without a legend. */
    Rectangle extent(Rectangle bounds, double scale) {
        return compared == null
                ? showsTree()
                        ? new Rectangle(bounds)
                        : view(bounds, scale, false).visibleMap()
                : panes(compared, bounds, scale, false).extent();
    }

    void paint(Surface surface, Rectangle bounds, double scale, boolean legend) {
        if (compared == null) {
            MapPainter.paint(surface, view(bounds, scale, legend), pictures().get(0));
            if (showsTree()) {
                new TreePainter(pictures().get(0), playhead, TreePainter.treePart(bounds), scale).paint(surface);
            }
        } else {
            new PanesPainter(surface, panes(compared, bounds, scale, legend), pictures(), compared.titles())
                    .paint(PanesPainter.NO_PANE);
        }
    }

    /** Paints across a page the legend of pictures that have some bounds and scale. */
    void paintLegend(Surface surface, Rectangle bounds, double scale, Rectangle page, double y, double legendScale) {
        if (compared == null) {
            new LegendPainter(surface, view(bounds, scale, false), pictures().get(0))
                    .paint(page, page.getCenterX(), y, legendScale);
        } else {
            new PanesPainter(surface, panes(compared, bounds, scale, false), pictures(), compared.titles())
                    .paintLegend(page, y, legendScale);
        }
    }

    private Panes panes(Playheads heads, Rectangle bounds, double scale, boolean legend) {
        return new Panes(
                Extent.of(map), Camera.FIT, bounds, scale, heads.heads().size(), legend ? legendRows() : 0);
    }

    private List<MapPicture> pictures() {
        List<Playhead> heads = compared == null ? List.of(playhead) : compared.heads();
        List<Layer> layers = exhibit.layersAt(playhead.step());
        return IntStream.range(0, heads.size())
                .mapToObj(pane -> style.picture(heads.get(pane)).with(layers.get(pane)))
                .toList();
    }

    private boolean showsTree() {
        return compared == null && style.shows(Part.TREE);
    }
}
