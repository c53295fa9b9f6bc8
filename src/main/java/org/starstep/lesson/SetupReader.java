package org.starstep.lesson;

import static org.starstep.io.EnumNames.named;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Quoted;
import org.starstep.io.EnumNames;
import org.starstep.io.MapFileException;
import org.starstep.render.Overlay;
import org.starstep.render.Panes;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/** Reads the {@code key: value} lines of a page's setup. Its refusals are {@link IllegalArgumentException}s for the user. */
final class SetupReader {
    private static final String KEYS = "map, compare, overlay, panel, step, until, stride, by, values";

    /** Finds a map by the name that a lesson gives it. */
    @FunctionalInterface
    interface Maps {
        Scenario named(String name) throws MapFileException;
    }

    private final Maps maps;
    private final List<Map.Entry<Setting<?>, String>> settings = new ArrayList<>();
    private final List<String> series = new ArrayList<>();
    private @Nullable Scenario map;
    private Overlay overlay = Overlay.NONE;
    private PageSetup.Panel panel = PageSetup.Panel.NONE;
    private int step = 1;
    private int until = PageSetup.LAST;
    private int stride = 1;
    private boolean byLine;
    private boolean values = true;

    /** Without a {@code map} line, the page takes the map of the page before, with the settings of its file. */
    SetupReader(Maps maps, @Nullable Scenario before) {
        this.maps = maps;
        map = before;
    }

    /** The map as its file has it. */
    Scenario map() {
        if (map == null) {
            throw new IllegalArgumentException("The first page needs a map, such as \"map: walkthrough\".");
        }
        return map;
    }

    void use(Scenario given) {
        map = given.laidOut();
    }

    void read(String line) throws MapFileException {
        int colon = line.indexOf(':');
        if (colon < 0) {
            throw new IllegalArgumentException(Quoted.of(line.strip()) + " is not of the form \"key: value\".");
        }
        String key = line.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        String value = line.substring(colon + 1).strip();
        switch (key) {
            case "map" -> use(maps.named(value));
            case "compare" -> series.add(value);
            case "overlay" -> overlay = named(Overlay.values(), value, "an overlay");
            case "panel" -> panel = named(PageSetup.Panel.values(), value, "a panel");
            case "step" -> step = step(value);
            case "until" -> until = step(value);
            case "stride" -> stride = step(value);
            case "by" -> byLine = either(key, value, "line", "expansion");
            case "values" -> values = either(key, value, "yes", "no");
            default -> {
                Setting<?> setting = Settings.named(key)
                        .orElseThrow(() -> new IllegalArgumentException("A page has no key " + Quoted.of(key)
                                + ". Use one of " + KEYS + ", or a setting: " + Settings.ALL + "."));
                setting.parse(value);
                settings.add(Map.entry(setting, value));
            }
        }
    }

    /** Runs the page's searches, so that one that would be refused in the lecture is refused now. */
    PageSetup finish() {
        Settings chosen = map().settings();
        for (Map.Entry<Setting<?>, String> entry : settings) {
            chosen = chosen.withText(entry.getKey(), entry.getValue());
        }
        Settings base = chosen;
        List<Settings> compared =
                series.stream().map(text -> Series.parse(text, base)).toList();
        if (compared.size() == 1 || compared.size() > Panes.MOST) {
            throw new IllegalArgumentException("A comparison needs " + Panes.LEAST + " to " + Panes.MOST
                    + " \"compare\" lines, one for each pane.");
        }
        if (!Overlay.offered(map().isGraph(), !compared.isEmpty()).contains(overlay)) {
            throw new IllegalArgumentException("The overlay " + EnumNames.key(overlay) + " does not suit this page: "
                    + (overlay == Overlay.ONLY_HERE ? "it needs a comparison." : "it needs a grid."));
        }
        List<Settings> searches = compared.isEmpty() ? List.of(base) : compared;
        checkSteps(searches.stream().mapToLong(this::steps).max().orElseThrow());
        return new PageSetup(
                map().withSettings(searches.get(0)), compared, overlay, panel, step, until, stride, byLine, values);
    }

    private long steps(Settings search) {
        Result result = map().withSettings(search).solve();
        return Stream.concat(Stream.of(result), result.replans().stream())
                .mapToLong(round -> round.counters().steps())
                .sum();
    }

    private void checkSteps(long steps) {
        for (int named : new int[] {step, until}) {
            if (named != PageSetup.LAST && named > steps) {
                throw new IllegalArgumentException("There is no step " + named + ": this search has " + steps + ".");
            }
        }
        if (until < step) {
            throw new IllegalArgumentException("\"until\" lies before \"step\".");
        }
    }

    private static int step(String text) {
        if (text.equalsIgnoreCase("last")) {
            return PageSetup.LAST;
        }
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException(Quoted.of(text) + " is not a step. Write a number from 1, or \"last\".");
        }
        return Integer.parseInt(text);
    }

    private static boolean either(String key, String value, String yes, String no) {
        if (!value.equalsIgnoreCase(yes) && !value.equalsIgnoreCase(no)) {
            throw new IllegalArgumentException(
                    "\"" + key + "\" is " + yes + " or " + no + ", not " + Quoted.of(value) + ".");
        }
        return value.equalsIgnoreCase(yes);
    }
}
