package org.starstep.ui.dialog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Reads the third-party notices that the build has gathered from the libraries. */
final class Licences {
    private static final String OVERVIEW = "/org/starstep/assets/licences/THIRD-PARTY.txt";

    /** A licence, or all the notices of one library. */
    record Page(String title, String text) {}

    private Licences() {}

    /** The overview, then the licences, then each library's own notices. */
    static List<Page> read() throws IOException {
        URL overview = Licences.class.getResource(OVERVIEW);
        if (overview == null) {
            throw new IOException("This copy was built without its list of licences.");
        }
        URI address = URI.create(overview.toString());
        if (!address.getScheme().equals("jar")) {
            return pages(Path.of(address));
        }
        Path file = Path.of(URI.create(address.getRawSchemeSpecificPart().replace("!" + OVERVIEW, "")));
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            return pages(jar.getPath(OVERVIEW));
        }
    }

    private static List<Page> pages(Path overview) throws IOException {
        List<Page> pages = new ArrayList<>(List.of(new Page("Overview", text(overview))));
        try (Stream<Path> entries = Files.list(overview.resolveSibling(""))) {
            Comparator<Path> order =
                    Comparator.<Path, Boolean>comparing(Files::isDirectory).thenComparing(Comparator.naturalOrder());
            for (Path entry : entries.sorted(order).toList()) {
                String text = text(entry);
                if (!entry.equals(overview) && !text.isEmpty()) {
                    pages.add(new Page(PathUtils.getFileNameString(entry).replaceAll("\\.txt$", ""), text));
                }
            }
        }
        return pages;
    }

    private static String text(Path fileOrFolder) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(fileOrFolder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String heading = file.equals(fileOrFolder) ? "" : "== " + fileOrFolder.relativize(file) + " ==\n\n";
                texts.add(heading + new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return String.join("\n\n", texts);
    }
}
