package org.starstep.explain;

import org.starstep.analysis.Audit;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Witness;

/** Says how the proof of optimality stands at a position of a search. */
public final class WitnessWords {
    private WitnessWords() {}

    public static Prose tell(Witness witness, Playhead at) {
        Recording recording = at.recording();
        if (!witness.hasPath()) {
            return Prose.of("There is no path, and so no witness.");
        }
        String shortest = Cost.format(witness.shortestCost());
        if (at.showsOutcome() && recording.result().found()) {
            return Prose.of(
                    "The goal is taken, on a path of cost {} {} _C_*{}.",
                    Prose.strong(Cost.format(recording.result().exactCost())),
                    recording.result().isShortest() ? "=" : ">",
                    recording.result().isShortest() ? "" : " = " + shortest);
        }
        int node = witness.first(at.frame());
        if (node == Graph.NO_NODE) {
            return Prose.EMPTY;
        }
        Prose name = Prose.strong(recording.name(node));
        if (!witness.holdsAt(node, at.frame())) {
            return Prose.of(
                    at.atEndOfStep()
                            ? "There is no witness: {} should be open with _g_ = _g_*, and it is not."
                            : "Within this step, the witness passes on to {}.",
                    name);
        }
        long g = at.frame().g(node);
        boolean bounded = !Audit.exceeds(g + recording.h(node), witness.shortestCost());
        return Prose.of(
                "The witness is {}.\n_f_ = {} {} _C_* = {}",
                name,
                Words.sum(g, recording.h(node)),
                bounded ? "≤" : ">",
                shortest);
    }
}
