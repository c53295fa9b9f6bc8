package org.starstep.explain;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Settings;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;

/** The guide to breadth-first and depth-first search, which differ in which end of a list they take from. */
final class UninformedGuide extends BestFirstGuide {
    private final boolean stack;

    UninformedGuide(boolean stack) {
        this.stack = stack;
    }

    @Override
    public List<String> code(Settings settings) {
        String list = stack ? "stack" : "queue";
        return codeWith(Map.of(
                CodeLine.START,
                "depth[start] ← 0; " + list + " ← [start]",
                CodeLine.LOOP,
                "while " + list + " is not empty",
                CodeLine.TAKE,
                stack ? "  n ← pop the top of stack" : "  n ← remove the front of queue",
                CodeLine.CLOSE,
                "  close n",
                CodeLine.NEIGHBOUR,
                stack ? "  for each neighbour m, last first" : "  for each neighbour m of n",
                CodeLine.COMPARE,
                stack ? "    if m is not closed" : "    if m has never been in queue",
                CodeLine.SET_G,
                "      depth[m] ← depth[n] + 1",
                CodeLine.OPEN,
                stack ? "      parent[m] ← n; put m on top" : "      parent[m] ← n; append m"));
    }

    @Override
    public String openName() {
        return stack ? "Stack" : "Queue";
    }

    @Override
    public Prose order(Settings settings) {
        return Prose.of(stack ? "top first: last in, first out" : "front first: first in, first out");
    }

    @Override
    public List<String> columns() {
        return List.of("g", "", "depth");
    }

    @Override
    Reading reading(Playhead at, Listing.Entry entry) {
        return new Reading(entry.g(), Reading.BLANK, depthAfter(at.frame(), entry.parent()) * Cost.ONE);
    }

    /** A parent is closed, so its depth never changes again. */
    private static long depthAfter(Frame frame, int parent) {
        return parent == Graph.NO_NODE ? 0 : frame.value(Channel.DEPTH, parent) + 1;
    }

    @Override
    Prose describe(Playhead at, int node) {
        Frame frame = at.frame();
        return frame.g(node) == Cost.INFINITE
                ? Prose.EMPTY
                : Prose.of("_depth_ = {}, _g_ = {}", depthAfter(frame, frame.parent(node)), Cost.format(frame.g(node)));
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        return withCheapest(recording);
    }

    @Override
    Prose equation(StepFacts facts, int node, long g) {
        long depth = depthAfter(facts.script.before(), node == facts.node ? facts.parent : facts.node);
        return Prose.of(
                "_depth_{} = {}; the way there costs _g_ = {}",
                facts.subject(node),
                Words.number(depth),
                Cost.format(g));
    }

    @Override
    Prose startEquation(StepFacts facts) {
        return Prose.of("_depth_(start) = 0");
    }

    @Override
    Prose start(StepFacts facts) {
        return Prose.of(
                stack
                        ? "Put the start {} on the stack. Depth-first search follows one way as far as it goes, and backs up only at a dead end."
                        : "Put the start {} in the queue. Breadth-first search takes all that is one move away, then two, and so on, whatever a move costs.",
                facts.name(facts.node));
    }

    @Override
    Prose reason(StepFacts facts) {
        if (!stack) {
            return Prose.of("It is at the front of the queue.");
        }
        int last = facts.recording.trace().current(facts.script.step - 1);
        return facts.parent == last || facts.parent == Graph.NO_NODE
                ? Prose.of("It is on top of the stack.")
                : Prose.of("It is on top of the stack: the search has backed up to {}.", facts.name(facts.parent));
    }

    @Override
    Prose effects(StepFacts facts) {
        List<Integer> added = facts.looks.stream()
                .filter(look -> look.verdict().relaxes())
                .map(Look::node)
                .toList();
        if (added.isEmpty()) {
            Prose none =
                    Prose.of(stack ? "It is a dead end: no neighbour is left to expand." : "It has no new neighbour.");
            return stack ? none : none.then(new StepNarrator(facts).passesOver());
        }
        if (stack) {
            int top = added.get(added.size() - 1);
            return added.size() == 1
                    ? Prose.of("It pushes {}.", facts.name(top))
                    : Prose.of(
                            "It pushes {}, with {} on top, as the first in the order of neighbours.",
                            facts.script.cells(added.size()),
                            facts.name(top));
        }
        return Prose.of(
                        "{} {} the back of the queue.",
                        facts.script.names(added).capitalised(),
                        added.size() == 1 ? "joins" : "join")
                .then(new StepNarrator(facts).passesOver());
    }

    @Override
    void lookAround(StepFacts facts) {
        super.lookAround(facts);
        if (stack) {
            Collections.reverse(facts.looks);
        }
    }

    @Override
    Verdict rejection(StepFacts facts, boolean closed) {
        return stack ? Verdict.STAYS_CLOSED : Verdict.SEEN;
    }

    @Override
    String onceOnly() {
        return stack ? "nothing is expanded twice" : "nothing is queued twice";
    }

    @Override
    void tellLook(StepFacts facts, Look look) {
        Script script = facts.script;
        Prose name = facts.name(look.node());
        LineNarrator narrator = new LineNarrator(facts);
        if (look.verdict() == Verdict.WALL || look.verdict() == Verdict.BLOCKED) {
            narrator.look(look);
            return;
        }
        script.say(
                line(CodeLine.NEIGHBOUR),
                Prose.of("{}.", narrator.facing(look)),
                Prose.EMPTY,
                Probe.at(look.node(), null));
        Verdict verdict = look.verdict() == Verdict.IMPROVED ? Verdict.RESTACKED : look.verdict();
        Probe judged = Probe.at(look.node(), verdict);
        String finding = switch (verdict) {
            case NEW -> "{} is new.";
            case RESTACKED -> "{} is already on the stack, but not yet closed.";
            case SEEN -> "{} has been in the queue, so it keeps its parent.";
            default -> "{} is closed, so it is left alone.";
        };
        script.say(line(CodeLine.COMPARE), Prose.of(finding, name), Prose.EMPTY, judged);
        if (look.verdict().relaxes()) {
            long g = facts.g + look.cost();
            Prose equation = equation(facts, look.node(), g);
            script.say(
                    line(CodeLine.SET_G),
                    Prose.of("{} is one move deeper than {}.", name, facts.name(facts.node)),
                    equation,
                    new Probe(look.node(), verdict, OptionalLong.of(g)));
            script.made(facts.relaxation(look));
            script.say(
                    line(CodeLine.OPEN),
                    Prose.of(
                            "The parent of {} is now {}, and it goes {}.",
                            name,
                            facts.name(facts.node),
                            stack ? "on top of the stack" : "to the back of the queue"),
                    equation,
                    judged);
        }
    }

    @Override
    Prose moral(Recording recording) {
        boolean shortest = recording.result().isShortest();
        if (stack) {
            return Prose.of(
                    shortest
                            ? "Depth-first search does not promise that."
                            : "Depth-first search takes the first path that it meets.");
        }
        return Prose.of(shortest ? "" : "No path has fewer moves, but moves differ in cost.");
    }
}
