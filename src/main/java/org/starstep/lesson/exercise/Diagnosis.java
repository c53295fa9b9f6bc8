package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Settings;
import org.starstep.scenario.Walk;

/** Finds why an answer is wrong, by running the search with each usual mistake, and then with each pair of them. */
final class Diagnosis {
    private record Variant(Set<Mistake> mistakes, Settings settings) {
        Variant with(Mistake second, Settings joint) {
            Set<Mistake> both = EnumSet.copyOf(mistakes);
            both.add(second);
            return new Variant(both, joint);
        }
    }

    private final Walk walk;
    private final Settings settings;
    private final boolean anyTie;
    private final List<Variant> singles = new ArrayList<>();
    private final List<Variant> pairs = new ArrayList<>();
    private final List<List<Variant>> tiers;
    private final IdentityHashMap<Settings, Optional<Walk>> walks = new IdentityHashMap<>();
    private final Map<Settings, Map<String, Settings>> otherTies = new HashMap<>();
    private int @Nullable [] path;

    Diagnosis(Walk walk, boolean anyTie) {
        this.walk = walk;
        this.anyTie = anyTie;
        settings = walk.scenario().settings();
        walks.put(settings, Optional.of(walk));
        for (Mistake mistake : Mistake.values()) {
            if (mistake != Mistake.UNFINISHED && !(anyTie && mistake == Mistake.TIE_BREAK)) {
                mistake.variant(settings).ifPresent(variant -> add(mistake, variant));
            }
        }
        // The beginning of an order is weaker evidence than the whole of one.
        List<Variant> brokenOff = singles.stream()
                .filter(single -> !single.mistakes.contains(Mistake.PATH_ONLY))
                .map(single -> single.with(Mistake.UNFINISHED, single.settings))
                .toList();
        tiers = List.of(singles, List.of(new Variant(EnumSet.of(Mistake.UNFINISHED), settings)), pairs, brokenOff);
    }

    /** Two mistakes go together unless both change the settings. The path is an order of its own. */
    private void add(Mistake mistake, Settings variant) {
        boolean plain = variant.equals(settings);
        for (Variant first : singles) {
            boolean fits = mistake == Mistake.PATH_ONLY
                    ? first.mistakes.contains(Mistake.SWAPPED)
                    : plain || first.settings.equals(settings);
            if (fits) {
                pairs.add(first.with(mistake, plain ? first.settings : variant));
            }
        }
        singles.add(new Variant(EnumSet.of(mistake), variant));
    }

    /** For an answer that is wrong. */
    List<Marks.Cause> causes(Answer answer) {
        int start = walk.scenario().board().startNode();
        int[] typed = answer.nodes(false);
        int[] swapped = answer.nodes(true);
        List<Reading> readings = List.of(
                new Reading(typed),
                new Reading(swapped),
                new Reading(ArrayUtils.addFirst(typed, start)),
                new Reading(ArrayUtils.addFirst(swapped, start)));
        List<Marks.Cause> causes = new ArrayList<>();
        for (int tier = 0; tier < tiers.size() && causes.isEmpty() && typed.length > 0; tier++) {
            for (Variant variant : tiers.get(tier)) {
                Set<Mistake> made = variant.mistakes;
                Reading reading = readings.get(
                        (made.contains(Mistake.SWAPPED) ? 1 : 0) + (made.contains(Mistake.NO_START) ? 2 : 0));
                if (reading.nodes[0] == start && explains(variant, reading)) {
                    causes.add(new Marks.Cause(made, describe(variant, reading.nodes)));
                }
            }
        }
        return causes;
    }

    private boolean explains(Variant variant, Reading reading) {
        Set<Mistake> made = variant.mistakes;
        if (made.contains(Mistake.PATH_ONLY)) {
            return isPath(reading.nodes);
        }
        return reading.mayFit(variant.settings)
                && gives(variant.settings, anyTie || made.contains(Mistake.TIE_BREAK), made, reading.nodes);
    }

    /** An answer, taken as it stands or as it was perhaps meant. */
    private final class Reading {
        private final int[] nodes;
        private final IdentityHashMap<Settings, Boolean> possible = new IdentityHashMap<>(4);

        Reading(int[] nodes) {
            this.nodes = nodes;
        }

        /** If free ties do not lead as far as the last node, no variant under these settings does. That spares most runs. */
        boolean mayFit(Settings rules) {
            return possible.computeIfAbsent(rules, unused -> {
                Optional<Walk> variant = walkOf(rules);
                int wrong = variant.isEmpty() ? 0 : new Replay(variant.get(), true, false).firstWrong(nodes);
                return wrong == Replay.FITS || wrong >= nodes.length - 1;
            });
        }
    }

    private Optional<Walk> walkOf(Settings rules) {
        return walks.computeIfAbsent(rules, this::walkUnder);
    }

    private boolean gives(Settings rules, boolean freeTies, Set<Mistake> made, int[] nodes) {
        Optional<Walk> variant = walkOf(rules);
        if (variant.isEmpty()) {
            return false;
        }
        int wrong = new Replay(variant.get(), freeTies, made.contains(Mistake.STOPS_EARLY)).firstWrong(nodes);
        return wrong == (made.contains(Mistake.UNFINISHED) ? nodes.length : Replay.FITS);
    }

    private Optional<Walk> walkUnder(Settings rules) {
        try {
            return Optional.of(walk.under(rules));
        } catch (IllegalArgumentException e) {
            // The variant would use a heuristic that the exercise leaves unused, and that does not suit the map.
            return Optional.empty();
        }
    }

    private boolean isPath(int[] nodes) {
        if (path == null) {
            path = walk.scenario().solve().route().nodes().toArray();
        }
        return path.length > 0 && Arrays.equals(nodes, path);
    }

    private String describe(Variant variant, int[] nodes) {
        List<String> phrases = new ArrayList<>();
        for (Mistake mistake : variant.mistakes) {
            phrases.add(mistake.phrase(settings) + (mistake == Mistake.TIE_BREAK ? tieBreaks(variant, nodes) : ""));
        }
        return String.join(", together with ", phrases);
    }

    /** Names the tie-breaks that give the answer, if any of the usual ones does. */
    private String tieBreaks(Variant variant, int[] nodes) {
        List<String> fitting = new ArrayList<>();
        otherTies.computeIfAbsent(variant.settings, Diagnosis::withEachTieBreak).forEach((name, rules) -> {
            if (gives(rules, false, variant.mistakes, nodes)) {
                fitting.add(name);
            }
        });
        return fitting.isEmpty() ? "" : " (" + String.join(" or ", fitting) + ")";
    }

    private static Map<String, Settings> withEachTieBreak(Settings rules) {
        Map<String, Settings> each = new LinkedHashMap<>();
        if (rules.applies(Settings.TIE_BREAK)) {
            rules.choices(Settings.TIE_BREAK)
                    .forEach(choice -> each.put(
                            choice.label().toLowerCase(Locale.ROOT), rules.with(Settings.TIE_BREAK, choice.value())));
        }
        return each;
    }
}
