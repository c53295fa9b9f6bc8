package org.starstep.lesson.exercise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.export.Article;
import org.starstep.export.Block;
import org.starstep.export.Documents;
import org.starstep.export.Figure;
import org.starstep.graph.Cost;
import org.starstep.io.MapText;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Palette;
import org.starstep.render.Theme;
import org.starstep.render.Viewport;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.Change;
import org.starstep.trace.Write;

/**
 * Exercises on paper, each from a new page, and their answer key.
 *
 * @param title or empty for the name of the algorithm
 */
public record Worksheet(String title, List<HandTrace> exercises) {
    private static final Palette INK = Theme.PRINT.palette();

    /** The table has more rows than any exercise needs, so that it does not tell when to stop. */
    private static final int SPARE_ROWS = 3;

    // In the points of a figure.
    private static final int MAP_AND_TABLE = 715;
    private static final int TABLE_PAGE = 1000;
    private static final int LEAST_ROW = 25;
    private static final int ROOMY_ROW = 36;
    private static final int MAP_HEIGHT = 250;
    private static final int LARGE_MAP_HEIGHT = 600;
    private static final int GRID_ROW_HEIGHT = 36;

    private static final int FEW_NODES = 10;

    /**
     * Writes the two PDF files and, into a folder if one is given, the maps. All appear, or none.
     *
     * @throws IllegalArgumentException with a message for the user, if the two files are the same
     */
    public void write(Path sheet, Path key, @Nullable Path folder, DoubleConsumer progress) throws IOException {
        if (sheet.toAbsolutePath().normalize().equals(key.toAbsolutePath().normalize())
                || (Files.exists(sheet) && Files.exists(key) && Files.isSameFile(sheet, key))) {
            throw new IllegalArgumentException("The worksheet and its key must be two different files.");
        }
        Map<Path, Article> articles = new LinkedHashMap<>();
        articles.put(sheet, sheet());
        articles.put(key, key());
        Map<Path, String> maps = new LinkedHashMap<>();
        for (int i = 0; folder != null && i < exercises.size(); i++) {
            Scenario map = exercises.get(i).scenario();
            maps.put(folder.resolve(Exercises.fileName(i + 1, map)), MapText.write(map));
        }
        Documents.writeTogether(articles, maps, progress);
    }

    Article sheet() {
        int steps = exercises.stream().mapToInt(HandTrace::length).max().orElse(0) + 1 + SPARE_ROWS;
        return article("", List.of(), (exercise, blocks) -> {
            Scenario scenario = exercise.scenario();
            // The header and step 0 take a row each.
            int row = Math.min(ROOMY_ROW, (MAP_AND_TABLE - mapHeight(scenario)) / (steps + 2));
            boolean onePage = row >= LEAST_ROW && !listsH(scenario);
            blocks.add(text(Prose.of("Name: {}", "_".repeat(48))));
            blocks.add(text(Rules.task(scenario).then(Prose.of("Fill in a row for each node that is taken."))));
            blocks.add(map(exercise, false, onePage ? 1 : 1.6));
            blocks.add(text(rules(scenario).then(valuesOfH(exercise))));
            blocks.add(text(Prose.of("Path: {}  Cost: {}", "_".repeat(78), "_".repeat(10))));
            int each = onePage ? steps + 1 : TABLE_PAGE / ROOMY_ROW - 1;
            for (int from = 0; from <= steps; from += each) {
                if (!onePage) {
                    blocks.add(new Block.PageBreak());
                    blocks.add(new Block.Heading(2, name(exercise) + ": trace table"));
                }
                BlankTable table = new BlankTable(
                        header(exercise),
                        listed(exercise, start(exercise)),
                        from,
                        from + each,
                        onePage ? row : ROOMY_ROW,
                        INK);
                blocks.add(new Block.Picture(table.figure(), Prose.EMPTY));
            }
        });
    }

    Article key() {
        List<Block> rules = List.of(
                new Block.Heading(2, "The rules in force"),
                text(rules(exercises.get(0).scenario())));
        return article(": answer key", rules, (exercise, blocks) -> {
            blocks.add(text(Rules.task(exercise.scenario())));
            blocks.add(map(exercise, true, 1.3));
            blocks.add(text(Prose.strong("Order taken:").then(Prose.of("{}", exercise.order()))));
            blocks.add(text(exercise.ending()));
            blocks.add(filledTable(exercise));
        });
    }

    private static String name(HandTrace exercise) {
        return exercise.scenario().title().isEmpty()
                ? "Exercise"
                : exercise.scenario().title();
    }

    private Article article(String suffix, List<Block> last, BiConsumer<HandTrace, List<Block>> page) {
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < exercises.size(); i++) {
            if (i > 0) {
                blocks.add(new Block.PageBreak());
            }
            blocks.add(new Block.Heading(1, name(exercises.get(i))));
            page.accept(exercises.get(i), blocks);
        }
        blocks.addAll(last);
        String usual = exercises.get(0).recording().algorithm().noun() + " by hand";
        return new Article((title.isBlank() ? usual : title) + suffix, "", blocks);
    }

    private static Block text(Prose prose) {
        return new Block.Text(prose);
    }

    private static Prose rules(Scenario scenario) {
        return Rules.of(scenario).stream().reduce(Prose.EMPTY, Prose::then);
    }

    /** A large graph may have no room for h on its nodes. */
    private static boolean listsH(Scenario scenario) {
        return scenario.isGraph()
                && scenario.board().nodeCount() > FEW_NODES
                && scenario.settings().algorithm().usesHeuristic();
    }

    private static Prose valuesOfH(HandTrace exercise) {
        if (!listsH(exercise.scenario())) {
            return Prose.EMPTY;
        }
        Recording recording = exercise.recording();
        String values = IntStream.range(0, recording.graph().nodeCount())
                .mapToObj(node -> recording.name(node) + "\u00A0" + Cost.format(recording.h(node)))
                .collect(Collectors.joining(", "));
        return Prose.strong("Values of h.").then(Prose.of("{}.", values));
    }

    private static int mapHeight(Scenario scenario) {
        if (scenario.isGraph()) {
            return scenario.board().nodeCount() <= FEW_NODES ? MAP_HEIGHT : MAP_HEIGHT * 3 / 2;
        }
        return Math.max(MAP_HEIGHT, GRID_ROW_HEIGHT * (scenario.grid().height() + 1));
    }

    private static Block map(HandTrace exercise, boolean solved, double enlarged) {
        Scenario scenario = exercise.scenario();
        int height = (int) Math.min(LARGE_MAP_HEIGHT, enlarged * mapHeight(scenario));
        Figure figure = new Figure("The map", Figure.FULL_WIDTH, height, (surface, bounds, scale) -> {
            // The nodes of a graph show their h only in a search, of which the first step gives nothing away.
            Playhead playhead = solved || scenario.isGraph()
                    ? new Playhead(
                            exercise.recording(), solved ? exercise.recording().steps() : 1)
                    : null;
            Viewport view = new Viewport(Extent.of(scenario), Camera.FIT, bounds, 0.85 * scale, solved);
            MapPainter.paint(surface, view, new MapPicture(scenario, playhead, INK, true, solved, null, null));
        });
        return new Block.Picture(figure, Prose.EMPTY);
    }

    private static List<String> header(HandTrace exercise) {
        Settings settings = exercise.scenario().settings();
        List<String> header = new ArrayList<>(List.of("Turn", "Taken"));
        header.addAll(exercise.letters());
        header.add(
                Rules.isRanked(settings)
                        ? "Open set afterwards, each with its " + Rules.keyName(settings)
                        : settings.algorithm() == Algorithm.BFS
                                ? "Queue afterwards, front first"
                                : "Stack afterwards, top first");
        return header;
    }

    private static HandTrace.Entry start(HandTrace exercise) {
        int start = exercise.scenario().board().startNode();
        return new HandTrace.Entry(start, 0, exercise.recording().h(start));
    }

    private static String listed(HandTrace exercise, HandTrace.Entry entry) {
        Settings settings = exercise.scenario().settings();
        String value = Rules.isRanked(settings) ? ": " + Cost.format(entry.value(Rules.keyName(settings))) : "";
        return (exercise.recording().name(entry.node()) + value).replace(' ', '\u00A0');
    }

    private static Block filledTable(HandTrace exercise) {
        List<String> header = header(exercise);
        header.add("Note");
        List<List<String>> rows = new ArrayList<>();
        for (HandTrace.Turn turn : exercise.turns()) {
            List<String> row = new ArrayList<>(List.of(
                    Integer.toString(rows.size() + 1),
                    exercise.recording().name(turn.taken().node())));
            exercise.letters()
                    .forEach(letter -> row.add(Cost.format(turn.taken().value(letter))));
            row.add(turn.open().stream().map(entry -> listed(exercise, entry)).collect(Collectors.joining("; ")));
            row.add(note(exercise, turn));
            rows.add(row);
        }
        return new Block.Table(Prose.EMPTY, header, rows, header.size());
    }

    private static String note(HandTrace exercise, HandTrace.Turn turn) {
        List<String> notes = new ArrayList<>();
        if (turn.tied() > 1) {
            notes.add("tie of " + turn.tied());
        }
        boolean ranked = Rules.isRanked(exercise.scenario().settings());
        for (Write update : turn.updates()) {
            if (update.change() != Change.OPENED) {
                String what = update.change() == Change.REOPENED ? " reopened" : ranked ? " improved" : " moved up";
                notes.add(exercise.recording().name(update.node()) + what);
            }
        }
        if (turn.taken().node() == exercise.scenario().board().goalNode()) {
            notes.add("goal");
        }
        return String.join("; ", notes);
    }
}
