package org.starstep.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.render.Layer;
import org.starstep.render.Overlay;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Survey;

/** What is exported: a search or a comparison, perhaps with an overlay. Threads may share it. */
public final class Exhibit {
    private final Recording recording;
    private final @Nullable Comparison comparison;
    private final Overlay overlay;
    private List<Layer> layers = List.of();
    private int roundOfLayers;

    private Exhibit(Recording recording, @Nullable Comparison comparison, Overlay overlay) {
        this.recording = recording;
        this.comparison = comparison;
        this.overlay = overlay;
    }

    public static Exhibit of(Recording recording) {
        return new Exhibit(drawable(recording.round(0)), null, Overlay.NONE);
    }

    public static Exhibit of(Comparison comparison) {
        Scenario map = comparison.longest().scenario();
        Comparison drawn = isPlaced(map) ? comparison : Comparison.record(map.laidOut(), comparison.settings());
        return new Exhibit(drawn.longest(), drawn, Overlay.NONE);
    }

    private static boolean isPlaced(Scenario map) {
        return !map.isGraph() || map.graph().isPlaced();
    }

    /** A graph without positions is laid out, which leaves its search as it is. */
    private static Recording drawable(Recording recording) {
        Scenario map = recording.scenario();
        return isPlaced(map) ? recording : map.laidOut().record();
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the overlay does not suit it. */
    public Exhibit showing(Overlay wanted) {
        if (!overlays().contains(wanted)) {
            throw new IllegalArgumentException("The overlay \"" + wanted.label() + "\" needs a "
                    + (wanted == Overlay.ONLY_HERE ? "comparison." : "grid."));
        }
        return wanted == overlay ? this : new Exhibit(recording, comparison, wanted);
    }

    /** Those that it can show. */
    public List<Overlay> overlays() {
        return Overlay.offered(recording.scenario().isGraph(), comparison != null);
    }

    public Overlay overlay() {
        return overlay;
    }

    public boolean isComparison() {
        return comparison != null;
    }

    /** The search whose steps are exported, which in a comparison is the longest. */
    Recording recording() {
        return recording;
    }

    @Nullable
    Comparison comparison() {
        return comparison;
    }

    /** One for each pane. They are worked out when first needed, and kept until another round of changes is drawn. */
    synchronized List<Layer> layersAt(int step) {
        Recording round = recording.at(step);
        if (layers.isEmpty() || round.round() != roundOfLayers) {
            List<Recording> searches = comparison == null ? List.of(round) : comparison.recordings();
            layers = overlay.layers(searches.stream().map(Survey::new).toList(), comparison);
            roundOfLayers = round.round();
        }
        return layers;
    }
}
