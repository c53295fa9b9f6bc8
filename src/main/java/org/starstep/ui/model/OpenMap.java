package org.starstep.ui.model;

import java.util.List;
import org.starstep.scenario.Scenario;

/** A map as it stands, where it came from, and the comparison that is made on it. */
public record OpenMap(Scenario scenario, Source source, Lineup lineup) {
    public OpenMap(Scenario scenario, Source source) {
        this(scenario, source, Lineup.NONE);
    }

    /** A map that can be had again, such as one from the gallery. */
    public static OpenMap example(Scenario scenario) {
        return new OpenMap(scenario, Source.of("Untitled", scenario));
    }

    OpenMap with(Scenario edited) {
        return new OpenMap(edited, source, lineup.following(edited.settings()));
    }

    OpenMap with(Lineup other) {
        return new OpenMap(
                other.isComparing() ? scenario.withSettings(other.panes().get(other.selected())) : scenario,
                source,
                other);
    }

    /** What is searched: the scenario, or one for each pane. */
    public List<Scenario> searches() {
        return lineup.isComparing()
                ? lineup.panes().stream().map(scenario::withSettings).toList()
                : List.of(scenario);
    }

    public String name() {
        return scenario.title().isEmpty() ? source.name() : scenario.title();
    }

    public boolean isUnsaved() {
        return source.isUnsaved(scenario);
    }

    /** Whether it is an example whose note speaks of a map or of settings that have been changed since. */
    public boolean hasLeftItsNote() {
        Scenario original = source.original();
        return source.file() == null
                && original != null
                && scenario.note().equals(original.note())
                && !(scenario.board().equals(original.board())
                        && scenario.settings().equals(original.settings()));
    }

    /** Whether the other is a state of the same opening of the same map. */
    public boolean isSameMap(OpenMap other) {
        return source.id().equals(other.source.id());
    }
}
