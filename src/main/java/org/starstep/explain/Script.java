package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.search.Channel;
import org.starstep.search.Outcome;
import org.starstep.search.Stage;
import org.starstep.trace.Frame;
import org.starstep.trace.Write;

/** One step as a guide finds it, and the beats that it makes of it. */
final class Script {
    /** A step with more writes than this is told without the rest. */
    private static final int MOST_WRITES = 300_000;

    final Recording recording;
    final int step;
    final Stage stage;
    final boolean byLine;

    private final Frame frame;
    private final List<Beat> lines = new ArrayList<>();
    private int current = Graph.NO_NODE;
    private int writesMade;

    /** It moves the frame about. */
    Script(Recording recording, Frame frame, int step, boolean byLine) {
        this.recording = recording;
        this.frame = frame;
        this.step = step;
        this.byLine = byLine;
        stage = after().stage();
    }

    /** The frame at the end of the step before. */
    Frame before() {
        return frame.seek(step - 1);
    }

    Frame after() {
        return frame.seek(step);
    }

    /** The frame just before a write of this step. */
    Frame justBefore(Write write) {
        return frame.seekWithin(step, offset(write));
    }

    List<Write> writes() {
        return recording.trace().writesOf(step, MOST_WRITES);
    }

    List<Write> writes(Channel channel) {
        return writes().stream().filter(write -> write.channel() == channel).toList();
    }

    boolean beginsRound() {
        return step == recording.firstStep();
    }

    boolean endsRound() {
        return step == recording.lastStep();
    }

    Outcome outcome() {
        return recording.result().outcome();
    }

    /** A node's name, set strong. */
    Prose name(int node) {
        return Prose.strong(recording.name(node));
    }

    /** Up to three nodes by name, and more by their number. */
    Prose names(List<Integer> nodes) {
        return nodes.size() > 3
                ? Prose.of("{}", cells(nodes.size()))
                : Prose.list(nodes.stream().map(this::name).toList());
    }

    /** Such as "one cell" or "1,204 cells". */
    String cells(int count) {
        return Words.spelled(count) + " " + noun() + (count == 1 ? "" : "s");
    }

    /** "cell" or "node". */
    String noun() {
        return recording.scenario().noun();
    }

    /** A node as the argument of a function, such as "(3, 0)" or "(A)". */
    String subject(int node) {
        return recording.scenario().isGraph() ? "(" + recording.name(node) + ")" : recording.name(node);
    }

    /** The later lines show this node as current. */
    void take(int node) {
        current = node;
    }

    /** The later lines show the step up to and with this write. */
    void made(Write write) {
        writesMade = offset(write) + 1;
    }

    private int offset(Write write) {
        return write.index() - recording.trace().timeAfter(step - 1);
    }

    void say(int line, Prose sentence, Prose equation) {
        say(line, sentence, equation, null);
    }

    void say(int line, Prose sentence, Prose equation, @Nullable Probe probe) {
        lines.add(new Beat(sentence, equation, Set.of(line), current, writesMade, probe));
    }

    /** The lines that were said, of which the last shows the whole step. */
    List<Beat> lines() {
        Beat last = lines.remove(lines.size() - 1);
        lines.add(new Beat(
                last.sentence(), last.equation(), last.lines(), last.current(), Beat.ALL_WRITES, last.probe()));
        return lines;
    }

    /** The step in one beat, after any lines that were said if it goes by line. */
    List<Beat> whole(Prose sentence, Prose equation, int... lit) {
        List<Beat> beats = byLine ? lines : new ArrayList<>();
        Set<Integer> all = IntStream.of(lit).boxed().collect(Collectors.toUnmodifiableSet());
        beats.add(new Beat(sentence, equation, all, current, Beat.ALL_WRITES, null));
        return beats;
    }
}
