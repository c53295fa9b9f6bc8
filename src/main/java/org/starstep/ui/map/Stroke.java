package org.starstep.ui.map;

import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.Shapes;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.Revision;
import org.starstep.ui.model.Workspace;

/** One gesture on the map, by pointer or keyboard, which is one undo. */
final class Stroke {
    /** The two cells that can be dragged. */
    enum End {
        START("Move start"),
        GOAL("Move goal");

        private final String edit;

        End(String edit) {
            this.edit = edit;
        }

        Cell of(Scenario scenario) {
            return this == START ? scenario.start() : scenario.goal();
        }

        /** Moves it there at one go, or says why it cannot. */
        void put(Workspace workspace, Cell cell) {
            Revision revision = workspace.revise();
            if (revision.map().grid().isFree(cell)) {
                revision.apply(edit, moved(revision.map(), cell));
            } else {
                workspace.notices().confirm("The start and the goal cannot stand on a wall.");
            }
        }

        private Scenario moved(Scenario scenario, Cell to) {
            return this == START ? scenario.withEnds(to, scenario.goal()) : scenario.withEnds(scenario.start(), to);
        }
    }

    /** Gives the scenario after the gesture has gone from one cell to the next. */
    @FunctionalInterface
    private interface Motion {
        Scenario apply(Scenario now, Cell from, Cell to, boolean hollow);
    }

    private final Revision revision;
    private final String name;
    private final Motion motion;
    private Scenario latest;
    private Cell at;

    private Stroke(Revision revision, String name, Cell first, Motion motion) {
        this.revision = revision;
        this.name = name;
        this.motion = motion;
        latest = revision.map();
        at = first;
    }

    /** Drags an end. Over a wall it waits on the last free cell. */
    static Stroke dragging(Revision revision, End end) {
        return new Stroke(revision, end.edit, end.of(revision.map()), (now, from, to, hollow) -> {
            Cell target = now.grid().nearest(to);
            return now.grid().isFree(target) ? end.moved(now, target) : now;
        });
    }

    /** Begins to draw with the chosen tool, on the first cell. */
    static Stroke drawing(Workspace workspace, Toolbox toolbox, Cell first) {
        Revision revision = workspace.revise();
        Scenario base = revision.map();
        int terrain =
                toolbox.terrainFor(base.grid().contains(first) && !base.grid().isFree(first));
        Toolbox.Shape shape = toolbox.shape().get();
        Motion motion = (now, from, to, hollow) -> switch (shape) {
            case PENCIL -> Edits.redraw(now, Shapes.line(now.grid(), from, to, terrain));
            case LINE -> Edits.redraw(base, Shapes.line(base.grid(), first, to, terrain));
            case RECTANGLE ->
                Edits.redraw(
                        base,
                        hollow
                                ? Shapes.outline(base.grid(), first, to, terrain)
                                : Shapes.rectangle(base.grid(), first, to, terrain));
            case FILL -> now;
        };
        if (shape == Toolbox.Shape.FILL) {
            workspace.drawInBackground("Fill", now -> Edits.redraw(now, Shapes.fill(now.grid(), first, terrain)));
        }
        Stroke stroke = new Stroke(revision, nameOf(shape, terrain), first, motion);
        stroke.extend(first, false);
        return stroke;
    }

    private static String nameOf(Toolbox.Shape shape, int terrain) {
        String verb = terrain == Grid.FREE ? "Erase" : terrain == Grid.WALL ? "Draw" : "Paint";
        return switch (shape) {
            case LINE -> verb + " line";
            case RECTANGLE -> verb + " rectangle";
            default -> verb + (terrain == Grid.FREE ? "" : terrain == Grid.WALL ? " walls" : " terrain");
        };
    }

    /** Takes the gesture on to a cell, which may be off the map. It does nothing once something else has edited the map. */
    void extend(Cell to, boolean hollow) {
        if (revision.isLive()) {
            latest = motion.apply(latest, at, to, hollow);
            revision.apply(name, latest);
            at = to;
        }
    }
}
