package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Board;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.Result;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.scenario.Walk;

/**
 * A recipe for different exercises of like length.
 *
 * @param length the expansions that each makes, give or take one; 0 for what is usual on such maps
 */
public record ExerciseSet(MapKind maps, Settings settings, Set<Feature> features, int length, int count, long seed) {
    public static final int MOST = 500;

    private static final int SAMPLE = 21;
    private static final int LEAST_MOVES = 2;
    private static final int USUAL_MOST_LENGTH = 10;
    private static final int MOST_MISSES = 6000;

    public ExerciseSet {
        if (count < 1 || count > MOST) {
            throw new IllegalArgumentException("A set has from 1 to " + MOST + " exercises.");
        }
        if (length != 0 && (length < LEAST_MOVES || length >= HandTrace.MOST_EXPANSIONS)) {
            throw new IllegalArgumentException(
                    "An exercise has from " + LEAST_MOVES + " to " + (HandTrace.MOST_EXPANSIONS - 1) + " expansions.");
        }
        Walk.check(settings.algorithm());
        if (features.contains(Feature.REOPENING)
                && maps instanceof MapKind.Graphs graphs
                && graphs.table() == ExamGraphs.Kind.CONSISTENT) {
            maps = new MapKind.Graphs(graphs.nodes(), graphs.directed(), ExamGraphs.Kind.ADMISSIBLE);
        }
    }

    /**
     * Draws the exercises. A larger count begins with the same ones.
     *
     * @throws IllegalArgumentException with a message for the user, if there are not so many
     */
    public List<HandTrace> draw() {
        Settings rules = maps.draw(settings, seed).settings();
        for (Feature feature : EnumSet.allOf(Feature.class)) {
            feature.whyNever(rules).filter(unused -> features.contains(feature)).ifPresent(why -> {
                throw new IllegalArgumentException("No exercise can have " + feature.phrase() + ". " + why);
            });
        }
        int wanted = length != 0 ? length : usualLength();
        List<HandTrace> drawn = draw(count, wanted, seed);
        if (drawn.size() < count) {
            throw tooFew(drawn.size(), " and about " + wanted + " expansions");
        }
        return drawn;
    }

    /** The median of a sample that is the same for every seed, so that two sets are as long as each other. */
    private int usualLength() {
        int[] lengths =
                draw(SAMPLE, 0, 0).stream().mapToInt(HandTrace::length).sorted().toArray();
        if (lengths.length == 0) {
            throw tooFew(0, "");
        }
        return Math.min(lengths[lengths.length / 2], Math.max(USUAL_MOST_LENGTH, lengths[lengths.length / 7]));
    }

    private List<HandTrace> draw(int most, int wanted, long from) {
        SplittableRandom seeds = new SplittableRandom(from);
        Runner runner = new Runner();
        Set<Board> seen = new HashSet<>();
        List<HandTrace> drawn = new ArrayList<>();
        for (int misses = 0; drawn.size() < most && misses < MOST_MISSES; misses++) {
            Interruption.check();
            Scenario map = maps.draw(settings, seeds.nextLong());
            if (isWorthDoing(runner.solve(map), wanted) && seen.add(map.board())) {
                HandTrace trace = HandTrace.of(runner.record(map.withText("Exercise " + (drawn.size() + 1), "")));
                if (features.stream().allMatch(feature -> feature.showsIn(trace))) {
                    drawn.add(trace);
                    misses = 0;
                }
            }
        }
        return drawn;
    }

    /** It has a path, and does not just walk straight there, unless that is what the search is known for. */
    private boolean isWorthDoing(Result result, int wanted) {
        long expanded = result.counters().expanded();
        int moves = result.route().size() - 1;
        boolean direct = settings.algorithm() == Algorithm.DFS
                || settings.algorithm() == Algorithm.GREEDY
                || settings.heuristic().dependsOnWalls();
        return result.found()
                && moves >= LEAST_MOVES
                && (expanded > moves || (direct && moves > LEAST_MOVES))
                && (wanted == 0 ? expanded < HandTrace.MOST_EXPANSIONS : Math.abs(expanded - wanted) <= 1)
                && (result.counters().reopened() > 0 || !features.contains(Feature.REOPENING));
    }

    private IllegalArgumentException tooFew(int found, String ofLength) {
        String shown = features.stream()
                .sorted()
                .map(feature -> ", " + feature.phrase())
                .collect(Collectors.joining());
        return new IllegalArgumentException("These choices gave only " + found + " of " + count
                + " different exercises with a path" + shown + ofLength
                + ". Try larger maps, another length or other settings.");
    }

    /** Refuses an exercise that lacks one of some features. */
    public static void check(HandTrace exercise, Set<Feature> features) {
        for (Feature feature : features) {
            if (!feature.showsIn(exercise)) {
                throw new IllegalArgumentException("The search of this map does not have " + feature.phrase()
                        + ". Ask for new exercises like it, or leave that out.");
            }
        }
    }
}
