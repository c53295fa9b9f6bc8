package org.starstep.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/** Names the settings of a comparison by what sets them apart. */
public record PaneNames(List<Settings> panes) {
    private static final List<Setting<?>> ALWAYS_TITLED =
            List.of(Settings.ALGORITHM, Settings.HEURISTIC, Settings.WEIGHT);

    /** Such as "Octile". Panes that would have the same name are numbered. */
    public List<String> names() {
        return numbered(pane -> parts(pane, false));
    }

    /** Such as "A* · Octile". */
    public List<String> titles() {
        return numbered(pane -> parts(pane, true));
    }

    private String parts(Settings pane, boolean full) {
        List<String> parts = new ArrayList<>();
        if (full || differ(Settings.ALGORITHM, this::algorithm)) {
            parts.add(algorithm(pane));
        }
        if (pane.applies(Settings.HEURISTIC) && (full || differ(Settings.HEURISTIC, PaneNames::heuristic))) {
            boolean weightAlone =
                    !full && !differ(Settings.HEURISTIC, other -> Settings.HEURISTIC.format(other.heuristic()));
            parts.add(weightAlone ? difference(Settings.WEIGHT, pane.inForce()) : heuristic(pane));
        }
        Settings.ALL.stream()
                .filter(setting -> !ALWAYS_TITLED.contains(setting) && pane.applies(setting))
                .filter(setting -> differ(setting, other -> other.text(setting)))
                .forEach(setting -> parts.add(difference(setting, pane)));
        return parts.isEmpty() ? algorithm(pane) : String.join(" · ", parts);
    }

    private static String heuristic(Settings pane) {
        return Words.heuristic(pane.inForce());
    }

    private String algorithm(Settings pane) {
        return value(Settings.ALGORITHM, pane);
    }

    private static String difference(Setting<?> setting, Settings pane) {
        if (setting.equals(Settings.REOPEN)) {
            return pane.get(Settings.REOPEN) ? "Reopening" : "No reopening";
        }
        return (setting.choices().isEmpty() ? setting.label() + " " : "") + value(setting, pane);
    }

    private static <T> String value(Setting<T> setting, Settings pane) {
        return pane.describe(setting, pane.get(setting));
    }

    /** Whether the panes on which a setting has an effect differ in it. */
    private boolean differ(Setting<?> setting, Function<Settings, String> aspect) {
        return panes.stream()
                        .filter(pane -> pane.applies(setting))
                        .map(aspect)
                        .distinct()
                        .count()
                > 1;
    }

    private List<String> numbered(Function<Settings, String> name) {
        List<String> plain = panes.stream().map(name).toList();
        return IntStream.range(0, plain.size())
                .mapToObj(i -> plain.get(i) + (Collections.frequency(plain, plain.get(i)) > 1 ? " #" + (i + 1) : ""))
                .toList();
    }
}
