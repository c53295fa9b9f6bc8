package org.starstep.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.starstep.graph.Interruption;

/**
 * Opens maps in every format. Each method throws a {@link CancellationException} if the thread is interrupted, and
 * reports all else that goes wrong, a missing file too, as a {@link MapFileException}.
 */
public final class MapFiles {
    /** The extensions of the formats that open, without dots. A file with any other is read like pasted text. */
    public static final List<String> EXTENSIONS =
            List.of("grid", "map", "scen", "csv", "tsv", "json", "lay", "png", "dot", "gv");

    static final long MAX_BYTES = 128L << 20;
    private static final String TOO_LARGE = "The file is larger than 128 MB, which is the limit.";
    private static final int HEAD_LENGTH = 4096;
    private static final Pattern MOVING_AI = Pattern.compile("(?i)\\s*+(type|height|width)\\h++\\w");
    private static final Pattern PACMAN = Pattern.compile("[\\s\\hPp.]*+%");
    private static final Pattern SCEN = Pattern.compile("(?i)\\s*+version\\h++\\d");
    private static final Pattern DOT =
            Pattern.compile("(?is)(\\s++|//[^\\n]*+|/\\*.*?\\*/)*+(strict\\s++)?(di)?graph\\b[^{]*+\\{");

    /** A byte-order mark, and the fences that a forum post puts around a map. Line numbers stay as they were. */
    private static final Pattern WRAPPING = Pattern.compile("(?m)\\A\uFEFF|^```\\w*+\\h*+$");

    interface Reading<T> {
        T from(InputStream in) throws IOException, MapFileException;
    }

    private MapFiles() {}

    /** Opens a file. Of a {@code .scen} that names several maps it gives the first, and a notice says so. */
    public static MapFile read(Path file) throws MapFileException {
        if (!extensionOf(file).equals("scen")) {
            return readMap(file);
        }
        List<GridFile> maps = readScen(file);
        return maps.size() == 1
                ? maps.get(0)
                : maps.get(0)
                        .withNotice("The file names " + maps.size()
                                + " maps. Only the first was opened, with its queries.");
    }

    /** Opens a Moving AI scenario file: each map that it names, with the queries on that map. */
    public static List<GridFile> readScen(Path file) throws MapFileException {
        return open(file, in -> ScenReader.read(new Lines(decode(in)), file));
    }

    /** Reads pasted text, whose format is told from how it starts. Refusals call it by the given name. */
    public static MapFile parse(String text, String name) throws MapFileException {
        try {
            if (text.length() > MAX_BYTES) {
                throw new MapFileException(TOO_LARGE);
            }
            String bare = WRAPPING.matcher(text).replaceAll("");
            return readText(new StringReader(bare), "", () -> new StringReader(bare));
        } catch (MapFileException e) {
            throw e.in(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a file that must hold a grid. */
    public static GridFile readGrid(Path file) throws MapFileException {
        return asGrid(read(file), file);
    }

    static GridFile asGrid(MapFile map, Path file) throws MapFileException {
        if (map instanceof GridFile grid) {
            return grid;
        }
        throw new MapFileException("This is a graph, but a grid is needed here.").in(file.toString());
    }

    static MapFile readMap(Path file) throws MapFileException {
        String extension = extensionOf(file);
        return open(
                file,
                in -> extension.equals("png")
                        ? PngReader.read(in)
                        : readText(decode(in), extension, () -> reopen(file)));
    }

    /** A pipe can be read only once. */
    private static Reader reopen(Path file) throws IOException {
        return Files.isRegularFile(file) ? decode(guarded(Files.newInputStream(file))) : Reader.nullReader();
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    static <T> T open(Path file, Reading<T> reading) throws MapFileException {
        try {
            if (Files.isDirectory(file)) {
                throw new MapFileException("This is a folder, not a file.");
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new MapFileException(TOO_LARGE);
            }
            try (InputStream in = guarded(Files.newInputStream(file))) {
                return reading.from(in);
            }
        } catch (MapFileException e) {
            throw e.in(file.toString());
        } catch (IOException e) {
            Interruption.check();
            String reason = e instanceof NoSuchFileException
                    ? "There is no such file."
                    : e instanceof AccessDeniedException
                            ? "You have no permission to read this file."
                            : AtomicFile.explain(e);
            throw new MapFileException(reason).in(file.toString());
        }
    }

    /** A pipe has no size to ask for, so the bytes are counted as well. */
    private static InputStream guarded(InputStream in) {
        return new ProxyInputStream(in) {
            private long count;

            @Override
            protected void afterRead(int bytes) throws IOException {
                Interruption.check();
                count += bytes;
                if (count > MAX_BYTES) {
                    throw new IOException(TOO_LARGE);
                }
            }
        };
    }

    static Reader decode(InputStream in) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8);
    }

    private static MapFile readText(Reader source, String extension, IOSupplier<Reader> again)
            throws IOException, MapFileException {
        BufferedReader text = new BufferedReader(source);
        char[] start = new char[HEAD_LENGTH];
        text.mark(HEAD_LENGTH + 1);
        String head = new String(start, 0, IOUtils.read(text, start));
        text.reset();
        if (head.stripLeading().startsWith("```")) {
            throw new MapFileException(
                    "It begins with ```, which marks code in a post. Delete that line, and the one like it at the end.");
        }
        if (head.indexOf('\0') >= 0 && !Header.isKey(Header.keyOf(head))) {
            throw new MapFileException("This is not plain text in UTF-8. The formats that open are: "
                    + String.join(", ", EXTENSIONS) + ". Save a spreadsheet as CSV.");
        }
        Lines lines = new Lines(text);
        return switch (formatOf(head, extension)) {
            case "map" -> MovingAiReader.read(lines);
            case "lay" -> PacmanReader.read(lines);
            case "json" -> JsonReader.read(text, head);
            case "csv", "tsv" -> GridReader.read(lines, GridReader.Origin.SHEET);
            case "grid" -> GridReader.read(lines, GridReader.Origin.GRID).savingInPlace();
            case "dot", "gv" -> DotReader.read(text, again);
            case "scen" ->
                throw new MapFileException(
                        "This is a list of queries, not a map. Open it as a .scen file beside its map.");
            default -> GridReader.read(lines, GridReader.Origin.UNKNOWN);
        };
    }

    /** The extension names the format. Without a known one, and in a {@code .grid} file, the content does. */
    private static String formatOf(String head, String extension) {
        if (!extension.equals("grid") && EXTENSIONS.contains(extension)) {
            return extension;
        }
        return Map.of(MOVING_AI, "map", PACMAN, "lay", JsonReader.PREAMBLE, "json", SCEN, "scen", DOT, "dot")
                .entrySet()
                .stream()
                .filter(format -> format.getKey().matcher(head).lookingAt())
                .map(Map.Entry::getValue)
                .min(Comparator.naturalOrder())
                .orElse(extension);
    }
}
