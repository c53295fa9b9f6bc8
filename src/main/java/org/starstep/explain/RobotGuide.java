package org.starstep.explain;

import java.util.List;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Settings;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Query;
import org.starstep.search.Stage;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/** The guide to D* Lite: LPA* from the goal, and a robot that walks the plan. */
final class RobotGuide extends RepairGuide {
    @Override
    public List<String> code(Settings settings) {
        return code(
                "rhs[goal] ← 0; open ← {goal}; km ← 0",
                "robot",
                "the robot moves along the parents",
                "on a change: raise km, update near it");
    }

    private static boolean hasSensor(Recording recording) {
        return recording.scenario().settings().hasSensor();
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        return List.of(Mark.Kind.ROBOT, Mark.Kind.TRAIL);
    }

    @Override
    void mark(Playhead at, Box inView, List<Mark> marks) {
        Frame frame = at.frame();
        int robot = frame.node(Channel.ROBOT);
        if (robot == Graph.NO_NODE) {
            return;
        }
        Recording recording = at.recording();
        if (frame.status(robot) == Status.PATH) {
            marks.add(new Mark(Mark.Kind.PLAN, frame.pathTo(robot, Mark.LONGEST_LINE)));
        }
        markTrail(at, marks);
        if (hasSensor(recording)) {
            Grid grid = recording.scenario().grid();
            Cell cell = grid.cell(robot);
            int range = recording.scenario().settings().get(Settings.SENSOR_RANGE);
            marks.add(Mark.box(
                    Mark.Kind.RANGE, Box.around(cell.x(), cell.y(), range, grid.width(), grid.height()), grid.width()));
        }
        marks.add(new Mark(Mark.Kind.ROBOT, robot));
    }

    /** A round may carry the robot elsewhere, so the trail breaks wherever its walk starts again from nothing. */
    private static void markTrail(Playhead at, List<Mark> marks) {
        IntStream.Builder walk = IntStream.builder();
        for (Write write : at.frame().history(Channel.ROBOT, 0, Mark.LONGEST_LINE)) {
            if (write.change() != Change.SET || write.g() == 0) {
                marks.add(new Mark(Mark.Kind.TRAIL, walk.build().toArray()));
                walk = IntStream.builder();
            }
            if (write.change() == Change.SET) {
                walk.add(write.node());
            }
        }
        marks.add(new Mark(Mark.Kind.TRAIL, walk.build().toArray()));
    }

    @Override
    public Prose figures(Playhead at) {
        Frame frame = at.frame();
        Prose offset = Prose.of("_km_ {}", Prose.strong(Cost.format(frame.value(Channel.KEY_OFFSET) % Cost.INFINITE)));
        return hasSensor(at.recording())
                ? Prose.of("walked {} · {}", Prose.strong(Words.cost(frame.value(Channel.ROBOT))), offset)
                : Prose.of("{} · {}", super.figures(at), offset);
    }

    @Override
    List<Beat> begin(Script script) {
        Query query = script.recording.query();
        return script.whole(
                Prose.of(
                                "D* Lite searches from the goal {} towards the robot at {}, so that every _g_ still holds when the robot moves.",
                                script.name(query.goal()),
                                script.name(query.start()))
                        .then(Prose.of(hasSensor(script.recording) ? "What it has not seen, it takes to be free." : ""))
                        .then(Prose.of(
                                "{}", script.recording.scenario().settings().backwardNotice())),
                keyEquation(script, script.after(), query.goal()),
                BEGIN);
    }

    @Override
    Prose offsetNote(Script script) {
        long before = script.before().value(Channel.KEY_OFFSET) % Cost.INFINITE;
        long after = script.after().value(Channel.KEY_OFFSET) % Cost.INFINITE;
        return after == before
                ? Prose.EMPTY
                : Prose.of(
                        "_km_ grows by _h_ from where the robot last planned: {};", Words.sum(before, after - before));
    }

    @Override
    List<Beat> tell(Script script) {
        if (script.stage != Stage.WALK) {
            return super.tell(script);
        }
        Frame after = script.after();
        int robot = after.node(Channel.ROBOT);
        long walked = after.value(Channel.ROBOT);
        long left = after.g(robot);
        if (robot == script.recording.query().goal()) {
            Result result = script.recording.result();
            Prose quality = hasSensor(script.recording) && !result.isShortest()
                    ? Prose.of("Had it known the map, {} would have done.", Cost.format(result.shortestCost()))
                    : Endings.quality(result);
            return script.whole(
                    Prose.of("The robot {} at the goal, after {}.", Prose.strong("arrives"), Endings.path(result))
                            .then(quality),
                    Prose.of("walked {}", Cost.format(walked)),
                    FOLLOW);
        }
        if (after.status(robot) != Status.PATH) {
            return repair(
                    script,
                    Prose.of("The robot moves to {}, and sees that the way is not as it thought.", script.name(robot)));
        }
        return script.whole(
                Prose.of("The robot moves to {}, the neighbour with the least _c_ + _g_.", script.name(robot))
                        .then(Prose.of(
                                script.endsRound()
                                        ? "Here the next change meets it."
                                        : script.recording.scenario().isGraph()
                                                ? ""
                                                : "Draw a wall in its way, and it plans again from here.")),
                Prose.of("walked {}, and {} to go", Cost.format(walked), Cost.format(left)),
                FOLLOW);
    }

    @Override
    List<Beat> plan(Script script) {
        Frame after = script.after();
        int robot = after.node(Channel.ROBOT);
        Prose cost = Prose.strong("cost " + Cost.format(after.g(robot)));
        boolean blind = hasSensor(script.recording);
        Prose sentence = Prose.of(
                "No open key is below the robot’s, so the plan stands: the parents lead from {} to the goal at {}{}.",
                script.name(robot),
                cost,
                blind ? ", if all that it has not seen is free" : "");
        return script.whole(
                sentence.then(Prose.of("{}", script.recording.result().caveat())),
                blind ? Prose.of("_rhs_(robot) = {}", Cost.format(after.g(robot))) : work(script),
                LOOP,
                LOOP + 1);
    }

    @Override
    Prose noPath(Script script) {
        return Prose.of(
                "There is {}, and the robot stays at {}. Nothing is open, and none of its neighbours leads to the goal.",
                Prose.strong("no path"),
                script.name(script.after().node(Channel.ROBOT)));
    }
}
