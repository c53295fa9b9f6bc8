package org.starstep.lesson;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.io.EnumNames;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;
import org.starstep.search.Counters;

/** A number that a lesson takes from a run, as in {@code {{expanded}}} or {@code {{cost: weight=2}}}. */
enum Quantity {
    COST,
    SHORTEST,
    MOVES,
    EXPANDED,
    INSERTED,
    RELAXED,
    REOPENED,
    OPEN_OPS,
    MAX_OPEN,
    STEPS,
    START_H,
    OVERESTIMATES,
    /** The expansions after the last change. */
    REPLANNED;

    static final Pattern SLOT = Pattern.compile("\\{\\{\\s*([A-Za-z][A-Za-z-]+)\\s*(?::([^{}]*))?}}");

    /** The text with each slot replaced by its number, which {@code escape} makes fit for its place. */
    static String fill(String text, Scenario page, UnaryOperator<String> escape) {
        return SLOT.matcher(text).replaceAll(slot -> {
            Quantity quantity = EnumNames.named(values(), slot.group(1), "a number of the run");
            Settings settings = Series.parse(Objects.requireNonNullElse(slot.group(2), ""), page.settings());
            return Matcher.quoteReplacement(escape.apply(quantity.of(page.withSettings(settings))));
        });
    }

    private String of(Scenario scenario) {
        Result result = scenario.solve();
        Counters work = result.counters();
        return switch (this) {
            case COST -> Cost.format(found(result).exactCost());
            case SHORTEST -> Cost.format(found(result).shortestCost());
            case MOVES -> Words.number(found(result).route().size() - 1L);
            case EXPANDED -> Words.number(work.expanded());
            case INSERTED -> Words.number(work.inserted());
            case RELAXED -> Words.number(work.relaxed());
            case REOPENED -> Words.number(work.reopened());
            case OPEN_OPS -> Words.number(work.openOps());
            case MAX_OPEN -> Words.number(work.maxOpen());
            case STEPS -> Words.number(work.steps());
            case START_H -> {
                Recording recording = scenario.record();
                yield Cost.format(recording.h(recording.query().start()));
            }
            case OVERESTIMATES -> Words.number(scenario.audit().overestimatedNodes());
            case REPLANNED -> {
                List<Result> replans = result.replans();
                if (replans.isEmpty()) {
                    throw new IllegalArgumentException("{{replanned}} needs a map with a \"change\" line.");
                }
                yield Words.number(replans.get(replans.size() - 1).counters().expanded());
            }
        };
    }

    private Result found(Result result) {
        if (!result.found()) {
            throw new IllegalArgumentException(
                    "{{" + EnumNames.key(this) + "}} has no value: this search finds no path.");
        }
        return result;
    }
}
