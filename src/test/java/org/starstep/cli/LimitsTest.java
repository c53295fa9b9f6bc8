package org.starstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.starstep.Main;

/** Each limit is refused, and the largest map is read, by a process with a heap of 256 MB. */
class LimitsTest {
    @TempDir
    Path folder;

    private Path repeat(String name, String head, String piece, int times, String tail) throws IOException {
        Path file = folder.resolve(name);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(head);
            for (int i = 0; i < times; i++) {
                out.write(piece);
            }
            out.write(tail);
        }
        return file;
    }

    private List<String> solve(Path... files) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "solve"));
        Arrays.stream(files).map(Path::toString).forEach(command::add);
        Path messages = folder.resolve("messages.txt");
        Process process =
                new ProcessBuilder(command).redirectError(messages.toFile()).start();
        try {
            assertThat(process.waitFor(120, TimeUnit.SECONDS))
                    .as("ended in time")
                    .isTrue();
            assertThat(process.exitValue()).isEqualTo(2);
            return Files.readAllLines(messages);
        } finally {
            process.destroyForcibly();
        }
    }

    /** A picture of one pixel whose header claims 50,000 × 50,000. */
    private Path boastingPng() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB), "png", out);
        ByteBuffer png = ByteBuffer.wrap(out.toByteArray()).putInt(16, 50_000).putInt(20, 50_000);
        CRC32 crc = new CRC32();
        crc.update(png.array(), 12, 17);
        return Files.write(
                folder.resolve("boast.png"),
                png.putInt(29, (int) crc.getValue()).array());
    }

    @Test
    void aSideOfMoreThan4096IsRefused() throws Exception {
        Path[] files = {
            repeat("wide.grid", "", ".", 4097, ""),
            repeat("wide.csv", "0", ",0", 4096, ""),
            repeat("high.grid", "", ".\n", 4097, ""),
            repeat("line.grid", "", ".".repeat(1 << 20), 100, ""),
            repeat("rows.grid", "", "..\n".repeat(1000), 3000, ""),
            repeat("rows.csv", "", ",\n".repeat(1000), 3000, ""),
            repeat("rows.lay", "", "%\n".repeat(1000), 3000, ""),
            repeat("rows.json", "[", "[0],".repeat(1000), 3000, "]"),
            repeat("line.json", "[[", "0,".repeat(1000), 3000, "]]"),
            repeat("string.json", "[\"", ".".repeat(1000), 3000, "\"]"),
            repeat("boast.map", "type octile\nheight 2000000000\nwidth 2\nmap\n", "..\n", 1, ""),
            boastingPng()
        };
        assertThat(solve(files)).hasSameSizeAs(files).allMatch(message -> message.contains("4096"));
    }

    @Test
    void graphsAndRoundsPastTheirLimitsAreRefused() throws Exception {
        Path[] files = {
            repeat("nodes.dot", "digraph {", numbered("n%d;", 100_001), 1, "}"),
            repeat("edges.dot", "digraph {{" + numbered("a%d ", 2000) + "} -> {", numbered("b%d ", 2000), 1, "}}"),
            repeat("chain.dot", "digraph { a", "->a".repeat(1000), 1000, "}"),
            repeat("listed.dot", "digraph {", "a->b;".repeat(1000), 20_000, "}"),
            repeat("list.dot", "digraph { a", ",a".repeat(1000), 5000, "}"),
            repeat("subgraph.dot", "digraph {{", "a ".repeat(1000), 5000, "}}"),
            repeat("attributes.dot", "digraph { a;", numbered("node [k%d=1]", 1000), 1, "}"),
            repeat("rounds.grid", "", "change: 1,0=#\n".repeat(1000), 2000, "S.G")
        };
        assertThat(solve(files))
                .zipSatisfy(
                        List.of(
                                "100,000 nodes",
                                "1,000,000 edges",
                                "250,000 words",
                                "1,000,000 edges",
                                "250,000 words",
                                "1,000,000 words",
                                "250 different",
                                "10,000 rounds"),
                        (message, limit) -> assertThat(message).contains(limit));
    }

    private static String numbered(String pattern, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("%d", "" + i))
                .collect(Collectors.joining());
    }

    @Test
    void aFileOfMoreThan128MegabytesIsRefused() throws Exception {
        Path file = folder.resolve("huge.grid");
        try (FileChannel channel = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            channel.write(ByteBuffer.allocate(1), 128L << 20);
        }
        assertThat(solve(file)).singleElement().asString().contains("128 MB");
    }

    @Test
    void theLargestMapIsReadWhole() throws Exception {
        Path[] files = {
            repeat("large.grid", "", ".".repeat(4096) + "\n", 4096, ""),
            repeat("large.csv", "", ".,".repeat(4095) + "#\n", 4096, "")
        };
        assertThat(solve(files)).hasSameSizeAs(files).allMatch(message -> message.contains("names no start"));
    }
}
