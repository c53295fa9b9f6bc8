package org.starstep.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/**
 * The settings of the panes of a comparison. Those of the selected pane are the map's own, which the controls edit.
 *
 * @param panes empty while there is no comparison
 */
public record Lineup(List<Settings> panes, int selected) {
    public static final Lineup NONE = new Lineup(List.of(), 0);

    /** These belong to the problem and not to a search of it, so all panes have them in common. */
    private static final List<Setting<?>> SHARED =
            List.of(Settings.MOVES, Settings.DIAGONAL_COST, Settings.COORDINATES);

    public Lineup {
        panes = List.copyOf(panes);
    }

    public boolean isComparing() {
        return !panes.isEmpty();
    }

    public Lineup selecting(int pane) {
        return new Lineup(panes, Math.floorMod(pane, panes.size()));
    }

    /** With a copy of the selected pane at the end, which is then selected. */
    public Lineup withAnother() {
        return new Lineup(
                Stream.concat(panes.stream(), Stream.of(panes.get(selected))).toList(), panes.size());
    }

    public Lineup withoutSelected() {
        List<Settings> others = new ArrayList<>(panes);
        others.remove(selected);
        return new Lineup(others, Math.min(selected, others.size() - 1));
    }

    /** After the settings of the selected pane have been edited. */
    Lineup following(Settings edited) {
        List<Settings> changed = new ArrayList<>(panes);
        for (Setting<?> setting : SHARED) {
            changed.replaceAll(pane -> pane.withText(setting, edited.text(setting)));
        }
        if (isComparing()) {
            changed.set(selected, edited);
        }
        return new Lineup(changed, selected);
    }
}
