package org.starstep.ui.map;

import java.awt.Rectangle;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.PaneNames;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.Layer;
import org.starstep.render.MapPicture;
import org.starstep.render.Panes;
import org.starstep.render.PanesPainter;
import org.starstep.render.Surface;
import org.starstep.scenario.Settings;
import org.starstep.ui.model.Lineup;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** The canvas's part in a comparison: where the panes are, what each shows, and which one the pointer is in. */
final class PaneViews {
    private final Workspace workspace;
    private int active;

    PaneViews(Workspace workspace) {
        this.workspace = workspace;
        workspace.document().mapProperty().map(OpenMap::lineup).subscribe(now -> leave());
    }

    /** While a search is under way, the panes that it is for stand bare. */
    private List<Settings> settings() {
        Playheads compared = workspace.timeline().compared();
        if (compared != null) {
            return compared.comparison().settings();
        }
        return workspace.timeline().playhead() == null ? lineup().panes() : List.of();
    }

    /** Null unless a comparison is on show. */
    @Nullable
    Panes layout(Extent extent, Camera camera, Rectangle bounds, double scale) {
        int count = settings().size();
        int legendRows = Panes.legendRows(workspace.inspector().overlay().get());
        return count == 0 ? null : new Panes(extent, camera, bounds, scale, count, legendRows);
    }

    /** The pane under the pointer, or else the selected one. */
    int active() {
        return Math.max(0, Math.min(active, settings().size() - 1));
    }

    void enter(int pane) {
        active = pane;
    }

    void leave() {
        active = lineup().selected();
    }

    @Nullable
    Playhead playhead(int pane) {
        List<Playhead> heads = workspace.timeline().playheads();
        return pane < heads.size() ? heads.get(pane) : null;
    }

    Layer layer(int pane) {
        List<Layer> layers = workspace.inspector().layers().getValue();
        return pane < layers.size() ? layers.get(pane) : Layer.NONE;
    }

    void paint(Surface surface, Panes layout, IntFunction<MapPicture> picture, boolean withSelection) {
        List<Settings> panes = settings();
        Playheads compared = workspace.timeline().compared();
        new PanesPainter(
                        surface,
                        layout,
                        IntStream.range(0, panes.size()).mapToObj(picture).toList(),
                        compared != null ? compared.titles() : new PaneNames(panes).titles())
                .paint(withSelection ? lineup().selected() : PanesPainter.NO_PANE);
    }

    private Lineup lineup() {
        return workspace.document().map().lineup();
    }
}
