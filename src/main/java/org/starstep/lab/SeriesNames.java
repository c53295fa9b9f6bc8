package org.starstep.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.starstep.explain.Words;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/** Names series by their algorithm, their heuristic and whatever else tells them apart. */
public final class SeriesNames {
    private static final Set<Setting<?>> ALWAYS_NAMED = Set.of(Settings.ALGORITHM, Settings.HEURISTIC, Settings.WEIGHT);

    private SeriesNames() {}

    public static List<String> of(List<Settings> series) {
        List<String> names = series.stream().map(own -> name(own, series)).toList();
        return IntStream.range(0, names.size())
                .mapToObj(i ->
                        names.get(i) + (Collections.frequency(names, names.get(i)) > 1 ? " (" + (i + 1) + ")" : ""))
                .toList();
    }

    private static String name(Settings own, List<Settings> all) {
        List<String> parts = new ArrayList<>(List.of(describe(own, Settings.ALGORITHM)));
        if (own.algorithm().usesHeuristic()) {
            parts.add(Words.heuristic(own.inForce()));
        }
        for (Setting<?> setting : Settings.ALL) {
            boolean differs = all.stream().anyMatch(other -> !other.get(setting).equals(own.get(setting)));
            if (differs && (setting.equals(Settings.MOVES) || setting.equals(Settings.TIE_BREAK))) {
                parts.add(describe(own, setting));
            } else if (differs && !own.isDefault(setting) && !ALWAYS_NAMED.contains(setting)) {
                parts.add(setting.label().toLowerCase(Locale.ROOT) + " " + own.text(setting));
            }
        }
        return String.join(" · ", parts);
    }

    static <T> String describe(Settings settings, Setting<T> setting) {
        return setting.describe(settings.get(setting));
    }
}
