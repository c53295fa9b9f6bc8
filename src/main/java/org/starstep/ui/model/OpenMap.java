package org.starstep.ui.model;

import org.starstep.scenario.Scenario;

/** A map as it stands, and where it came from. */
public record OpenMap(Scenario scenario, Source source) {
    /** A map that can be had again, such as one from the gallery. */
    public static OpenMap example(Scenario scenario) {
        return new OpenMap(scenario, Source.of("Untitled", scenario));
    }

    public String name() {
        return scenario.title().isEmpty() ? source.name() : scenario.title();
    }

    public boolean isUnsaved() {
        return source.isUnsaved(scenario);
    }

    /** Whether the other is a state of the same opening of the same map. */
    public boolean isSameMap(OpenMap other) {
        return source.id().equals(other.source.id());
    }
}
