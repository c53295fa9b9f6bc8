package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.starstep.grid.Grid;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import org.starstep.search.Query;

/** What a round of changes did to the map. */
final class RoundWords {
    private static final int MOST_MARKED = 400;

    private RoundWords() {}

    private static List<Round.Edit> cellEdits(Recording recording) {
        if (recording.round() == 0) {
            return List.of();
        }
        return recording.round(0).scenario().rounds().get(recording.round() - 1).edits().stream()
                .filter(edit -> !edit.movesAnEnd())
                .toList();
    }

    /** The cells that the round changed, unless they are too many to mark. */
    static IntStream edited(Recording recording) {
        List<Round.Edit> edits = cellEdits(recording);
        return edits.size() > MOST_MARKED
                ? IntStream.empty()
                : edits.stream().mapToInt(edit -> recording.scenario().grid().node(edit.cell()));
    }

    /** Such as "Change 2: (3, 2) becomes a wall." */
    static Prose sentence(Recording recording) {
        Scenario before = recording.round(recording.round() - 1).scenario();
        Scenario now = recording.scenario();
        List<Prose> parts = new ArrayList<>();
        List<Round.Edit> edits = cellEdits(recording);
        if (!edits.isEmpty()) {
            parts.add(cells(now, edits));
        }
        if (!now.start().equals(before.start())) {
            String who = recording.algorithm() == Algorithm.DSTAR_LITE ? "the robot is at {}" : "the start moves to {}";
            parts.add(Prose.of(who, Prose.strong(now.name(now.start()))));
        }
        if (!now.goal().equals(before.goal())) {
            parts.add(Prose.of("the goal moves to {}", Prose.strong(now.name(now.goal()))));
        }
        return Prose.of(
                "Change {}: {}.",
                recording.round(),
                parts.isEmpty() ? Prose.of("the map stays as it was") : Prose.list(parts));
    }

    private static Prose cells(Scenario now, List<Round.Edit> edits) {
        int value = edits.get(0).value();
        if (edits.size() == 1) {
            String becomes =
                    value == Grid.WALL ? "becomes a wall" : value == Grid.FREE ? "becomes free" : "now costs " + value;
            return Prose.of("{} {}", Prose.strong(now.name(edits.get(0).cell())), becomes);
        }
        boolean alike = edits.stream().allMatch(edit -> edit.value() == value);
        String become = !alike
                ? "change"
                : value == Grid.WALL ? "become walls" : value == Grid.FREE ? "become free" : "now cost " + value;
        return Prose.of("{} cells {}", Words.spelled(edits.size()), become);
    }

    /** Why a round makes no use of the one before. */
    static Prose afresh(Recording recording) {
        Algorithm algorithm = recording.algorithm();
        if (!algorithm.isIncremental()) {
            return Prose.of("{} starts afresh.", algorithm.noun());
        }
        Query before = recording.round(recording.round() - 1).query();
        boolean rootMoved = algorithm == Algorithm.LPA
                ? before.start() != recording.query().start()
                : before.goal() != recording.query().goal();
        return Prose.of(
                rootMoved
                        ? "Every _g_ was measured from the old one, so {} starts afresh."
                        : "That changes _h_ itself, so {} starts afresh.",
                algorithm.noun());
    }
}
