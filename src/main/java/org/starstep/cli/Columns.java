package org.starstep.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Prints a table whose columns line up. */
final class Columns {
    private Columns() {}

    /** The first few columns hold words; the others hold numbers, and stand to the right. */
    static void print(List<String> header, List<List<String>> rows, int textColumns, PrintWriter out) {
        List<List<String>> lines =
                Stream.concat(Stream.of(header), rows.stream()).toList();
        int[] widths = new int[header.size()];
        lines.forEach(cells -> Arrays.setAll(
                widths, column -> Math.max(widths[column], cells.get(column).length())));
        for (List<String> cells : lines) {
            for (int column = 0; column < widths.length; column++) {
                out.print(("  %" + (column < textColumns ? "-" : "") + widths[column] + "s")
                        .formatted(cells.get(column)));
            }
            out.println();
        }
    }
}
