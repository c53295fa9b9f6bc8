package org.starstep.ui.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;

/**
 * One edit of the map as it is on show. Early on the timeline that is the base map. Later, under an algorithm that
 * replans, the edit becomes a round of its own, and the rounds that followed are dropped.
 */
public final class Revision {
    /** A round is one line of a file, which must be short enough to be read back. */
    private static final int MOST_EDITS = 50_000;

    private final Workspace workspace;
    private final Scenario original;
    private final Scenario shown;
    private final boolean isRound;
    private final int roundsKept;

    /** Names where the robot stands, once for each time that it has come there. */
    private final List<Round.Edit> robot;

    private Scenario latest;

    Revision(Workspace workspace, boolean mayBeRound) {
        this.workspace = workspace;
        original = workspace.document().scenario();
        latest = original;
        Timeline timeline = workspace.timeline();
        roundsKept = Math.min(timeline.round(), original.rounds().size());
        isRound = mayBeRound
                && !original.isGraph()
                && !workspace.document().map().lineup().isComparing()
                && (roundsKept > 0 || (original.settings().algorithm().isIncremental() && timeline.wantedStep() > 1));
        Scenario map = isRound ? original.afterRounds(roundsKept) : original;
        Playhead playhead = timeline.playhead();
        boolean isCurrent =
                playhead != null && playhead.recording().round(0).scenario().equals(original);
        robot = isRound && playhead != null && isCurrent ? robotOf(playhead) : List.of();
        shown = robot.isEmpty() ? map : map.withEnds(robot.get(0).cell(), map.goal());
    }

    /** A robot that has arrived has nothing left to replan, so it is taken back to where its round began. */
    private static List<Round.Edit> robotOf(Playhead playhead) {
        Recording recording = playhead.recording();
        Frame frame = playhead.frame();
        int node = frame.node(Channel.ROBOT);
        if (node == Graph.NO_NODE || node == recording.query().goal()) {
            return List.of();
        }
        int roundBegan = recording.trace().timeAfter(recording.firstStep() - 1);
        int arrivals = (int) frame.history(Channel.ROBOT, 0, Integer.MAX_VALUE).stream()
                .filter(write -> write.index() >= roundBegan && write.node() == node)
                .count();
        boolean stayed = arrivals == 1 && node == recording.query().start();
        return Collections.nCopies(
                stayed ? 0 : arrivals,
                new Round.Edit(recording.scenario().grid().cell(node), Round.START));
    }

    /** The map to edit. A robot that is under way is its start. */
    public Scenario map() {
        return shown;
    }

    /** Whether nothing else has edited the document since this began. */
    public boolean isLive() {
        return workspace.document().scenario().equals(latest);
    }

    /** Makes the map so, in place of whatever this revision made it before. It is one undo. */
    public void apply(String name, Scenario edited) {
        Scenario revised = isRound ? withRound(edited) : edited;
        if (isRound && !revised.equals(latest) && !revised.equals(original)) {
            workspace.timeline().aimAt(roundsKept + 1);
        }
        workspace.document().edit(name, revised, this);
        latest = workspace.document().scenario();
    }

    private Scenario withRound(Scenario edited) {
        if (edited.grid().differences(shown.grid()) > MOST_EDITS) {
            workspace
                    .notices()
                    .confirm("A round can change at most " + Words.number(MOST_EDITS)
                            + " cells. Go to step 1 to change the base map.");
            return latest;
        }
        List<Round.Edit> edits = new ArrayList<>(Round.between(shown, edited).edits());
        if (edits.isEmpty()) {
            return original;
        }
        if (edited.start().equals(shown.start())) {
            edits.addAll(robot);
        }
        List<Round> rounds = new ArrayList<>(original.rounds().subList(0, roundsKept));
        rounds.add(new Round(edits));
        try {
            Round.checkSize(
                    rounds.size(),
                    rounds.stream().mapToLong(round -> round.edits().size()).sum());
        } catch (IllegalArgumentException e) {
            workspace.notices().confirm(String.valueOf(e.getMessage()));
            return latest;
        }
        return original.withRounds(rounds);
    }
}
