package org.starstep.ui.monkey;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javafx.stage.Window;
import org.apache.commons.io.FilenameUtils;
import org.starstep.io.Gallery;
import org.starstep.io.MapText;
import org.starstep.lesson.Lessons;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.FilePicker;

/** The maps that the monkey opens and pastes, good and bad, and the answers of its file dialogs. */
final class Stock implements FilePicker {
    private static final List<String> ODD_MAPS = List.of(
            "start: 0,0\ngoal: 0,0\n\n.",
            "SG",
            "0 1 0\n0 0 0\n1 1 0",
            "S..\n..\n..G",
            "%%%%%\n%P .%\n%%%%%",
            "heuristic: 1/dx\n\nS..\n...\n..G",
            "algorithm: dstar-lite\nchange: 1,1=#\nchange: 0,2=S 2,0=G\n\nS..\n...\n..G",
            "S" + ".".repeat(89) + "\n" + ("..#".repeat(30) + "\n" + ".".repeat(90) + "\n").repeat(30) + "G"
                    + ".".repeat(89),
            "digraph { A }",
            "digraph { start=A; goal=B; A -> A; B }",
            "graph { S -- A -- B -- G [weight=0]; S -- A [weight=2]; A [h=9] }",
            "digraph { S -> G [weight=-1] }");

    private final Path folder;
    private final Random random;
    private final List<String> grids = new ArrayList<>();
    private final List<String> graphs = new ArrayList<>();

    Stock(Path folder, Random random) {
        this.folder = folder;
        this.random = random;
        for (Scenario map : Gallery.maps()) {
            (map.isGraph() ? graphs : grids).add(MapText.write(map));
        }
    }

    String text() {
        List<String> kind = List.of(grids, graphs, ODD_MAPS).get(random.nextInt(3));
        return kind.get(random.nextInt(kind.size()));
    }

    /** A new file, or now and then one that was saved or exported before. */
    @Override
    public Optional<Path> open(Window owner, Path start, List<String> extensions) {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> written = all.filter(file -> extensions.contains(FilenameUtils.getExtension(file.toString())))
                    .filter(file -> !file.toString().endsWith(".png"))
                    .sorted()
                    .toList();
            if (!written.isEmpty() && random.nextInt(4) == 0) {
                return Optional.of(written.get(random.nextInt(written.size())));
            }
            if (extensions.contains(Lessons.EXTENSION) && random.nextInt(extensions.size()) == 0) {
                return Optional.of(
                        Path.of("assets/lessons", Lessons.NAMES.get(random.nextInt(Lessons.NAMES.size())) + ".md"));
            }
            String text = text();
            Path file = folder.resolve("map " + random.nextInt(20) + (text.contains("graph {") ? ".dot" : ".grid"));
            return Optional.of(Files.writeString(file, text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Optional<Path> folder(Window owner, Path start, String title) {
        return Optional.of(folder);
    }

    @Override
    public Optional<Path> save(Window owner, Path suggestion, String kind, String extension) {
        return switch (random.nextInt(12)) {
            case 0 -> Optional.empty();
            case 1 -> Optional.of(folder.resolve("no such folder").resolve("lost"));
            default -> Optional.of(folder.resolve("saved " + random.nextInt(5) + "." + extension));
        };
    }
}
