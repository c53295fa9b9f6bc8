package org.starstep.render;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Survey;

/** What can be shown on a map over its search. */
public enum Overlay {
    NONE("No overlay"),
    G("Heat map of g"),
    H("Heat map of h"),
    F("Heat map of f"),
    H_STAR("Heat map of h*"),
    H_ERROR("Heat map of h* − h"),
    CONTOURS("Contours of f"),
    OVERESTIMATES("Overestimates"),
    INCONSISTENT("Inconsistent moves"),
    SHORTEST_PATHS("All shortest paths"),
    MUST_EXPAND("Must, may, never expand"),
    WITNESS("Witness of the proof"),
    /** Only for a comparison. */
    ONLY_HERE("Expanded in one pane only");

    private final String label;

    Overlay(String label) {
        this.label = label;
    }

    /** Those that suit a kind of map, and a single search or a comparison. */
    public static List<Overlay> offered(boolean graph, boolean comparing) {
        return Stream.of(values())
                .filter(overlay -> (comparing || overlay != ONLY_HERE) && !(graph && overlay == CONTOURS))
                .toList();
    }

    public String label() {
        return label;
    }

    /**
     * Works the overlay out for each of the searches on show, on one scale. On a large map that takes a while, and an
     * interrupt cancels it.
     *
     * @param comparison that of these searches, if there are several
     */
    public List<Layer> layers(List<Survey> surveys, @Nullable Comparison comparison) {
        return switch (this) {
            case NONE -> surveys.stream().map(survey -> Layer.NONE).toList();
            case G, H, F, H_STAR, H_ERROR -> HeatLayer.of(this, surveys);
            case CONTOURS ->
                each(surveys, survey -> survey.recording().scenario().isGraph() ? Layer.NONE : ContourLayer.of(survey));
            case OVERESTIMATES -> each(surveys, Layers::overestimates);
            case INCONSISTENT -> each(surveys, Layers::inconsistentMoves);
            case SHORTEST_PATHS -> each(surveys, Layers::shortestPaths);
            case MUST_EXPAND -> each(surveys, survey -> Layers.fates(survey, surveys.size() == 1));
            case WITNESS -> each(surveys, WitnessLayer::of);
            case ONLY_HERE ->
                IntStream.range(0, surveys.size())
                        .mapToObj(pane -> Layers.onlyHere(comparison, pane))
                        .toList();
        };
    }

    private static List<Layer> each(List<Survey> surveys, Function<Survey, Layer> layer) {
        return surveys.stream().map(layer).toList();
    }
}
