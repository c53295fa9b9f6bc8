package org.starstep.lesson.exercise;

import java.util.List;
import org.starstep.explain.Prose;
import org.starstep.graph.Graph;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Walk;

/** Marks orders of expansions against one scenario, of which only the first search counts. It belongs to one thread. */
public final class Marker {
    static final int BEGINS_AT_START = 3;

    private final Walk walk;
    private final AnswerReader reader;
    private final boolean anyTie;
    private final Diagnosis diagnosis;

    /**
     * Throws an {@link IllegalArgumentException}, with a message for the user, for a search that cannot be marked.
     *
     * @param anyTie whether any valid order among ties is right
     */
    public Marker(Scenario scenario, boolean anyTie) {
        this.anyTie = anyTie;
        walk = new Walk(scenario.isGraph() ? scenario : scenario.withRounds(List.of()));
        reader = AnswerReader.of(scenario);
        diagnosis = new Diagnosis(walk, anyTie);
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, for an answer that cannot be read. */
    public Marks mark(String typed) {
        Answer answer = reader.read(typed);
        int wrong = new Replay(walk, anyTie, false).firstWrong(answer.nodes(false));
        if (wrong == Replay.FITS) {
            return Marks.RIGHT;
        }
        // The variants take over the walk's memory, so its numbers are read first.
        Prose reason = reason(answer.entries(), wrong);
        return new Marks(wrong + 1, reason, diagnosis.causes(answer));
    }

    /** How much a text looks like an answer: 0 if it names no nodes, 1 if it does, and 3 if it begins at the start. */
    int likeness(String text) {
        try {
            Answer answer = reader.read(text);
            return answer.beginsWith(walk.scenario().board().startNode())
                    ? BEGINS_AT_START
                    : Math.min(1, answer.entries().size());
        } catch (IllegalArgumentException e) {
            return 0;
        }
    }

    private Prose reason(List<Answer.Entry> entries, int wrong) {
        int goal = walk.scenario().board().goalNode();
        if (wrong == entries.size()) {
            return Prose.of(wrong == 0 ? "The answer is empty." : "The answer stops, but the goal has not been taken.")
                    .then(Objection.nextIs(walk));
        }
        Answer.Entry entry = entries.get(wrong);
        Prose name = Prose.strong(entry.name());
        if (wrong > 0 && entries.get(wrong - 1).node() == goal) {
            return Prose.of("The search ends when the goal is taken, but the answer goes on to {}.", name);
        }
        if (walk.next() == Graph.NO_NODE) {
            return Prose.of("The search ends here without taking the goal, but the answer goes on to {}.", name);
        }
        return entry.node() == Graph.NO_NODE
                ? Prose.of("{} is off the map.", name).then(Objection.nextIs(walk))
                : Objection.to(walk, entry.node(), true);
    }
}
