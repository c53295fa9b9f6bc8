package org.starstep.export;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.starstep.render.Face;

/** Writes a table. Whatever a title or a name holds, it stays text. */
enum TableWriter {
    /** A plain table with no title, so that any program reads it. */
    CSV {
        @Override
        String head(TraceTable table) {
            return row(table.header());
        }

        @Override
        String row(List<String> cells) {
            // A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. A number is safe.
            Object[] inert = cells.stream()
                    .map(cell -> FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell)
                    .toArray();
            return CSVFormat.RFC4180.format(inert) + CSVFormat.RFC4180.getRecordSeparator();
        }
    },
    MARKDOWN {
        @Override
        String head(TraceTable table) {
            return "# " + markdown(table.title()) + "\n\n" + markdown(String.join(" ", table.notes())) + "\n\n"
                    + row(table.header())
                    + table.alignment().replaceAll("[lpn]", "|:--").replace("r", "|--:") + "|\n";
        }

        @Override
        String row(List<String> cells) {
            return cells.stream().map(TableWriter::markdown).collect(Collectors.joining(" | ", "| ", " |\n"));
        }
    },
    LATEX {
        @Override
        String head(TraceTable table) {
            return """
                    \\documentclass{article}
                    \\usepackage[a4paper, margin=20mm]{geometry}
                    \\usepackage{array, booktabs, longtable, tikz}
                    \\begin{document}
                    \\section*{%s}
                    %s

                    \\renewcommand{\\arraystretch}{1.2}
                    \\setlength{\\tabcolsep}{4pt}
                    \\begin{longtable}{%s}
                    \\toprule
                    %s\\midrule
                    \\endhead
                    \\bottomrule
                    \\endfoot
                    """.formatted(
                    TexText.of(table.title(), Face.BOLD),
                    TexText.of(String.join(" ", table.notes()), Face.REGULAR),
                    table.alignment()
                            .replace("p", ">{\\raggedright\\arraybackslash}p{0.46\\linewidth}")
                            .replaceFirst(
                                    "^n",
                                    Matcher.quoteReplacement(">{\\raggedright\\arraybackslash}p{0.14\\linewidth}")),
                    row(table.header()).replaceAll(" ([fgh]) ", " \\$$1\\$ "));
        }

        @Override
        String row(List<String> cells) {
            // A line of the open set may break only between its entries.
            return cells.stream()
                    .map(cell -> Stream.of(cell.split("; "))
                            .map(item -> TexText.of(item, Face.REGULAR).replaceAll("([,:]) ", "$1~"))
                            .collect(Collectors.joining("; ")))
                    .collect(Collectors.joining(" & ", "", " \\\\\n"));
        }

        @Override
        String foot() {
            return "\\end{longtable}\n\\end{document}\n";
        }
    };

    private static final Pattern FORMULA = Pattern.compile("(?!-\\d+(\\.\\d+)?\\z)\\s*[=+@-]");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_{}\\[\\]<>#|&~$^@]");

    static TableWriter of(Format format) {
        return format == Format.CSV ? CSV : format == Format.MARKDOWN ? MARKDOWN : LATEX;
    }

    abstract String head(TraceTable table);

    abstract String row(List<String> cells);

    String foot() {
        return "";
    }

    void write(TraceTable table, Job job) throws IOException {
        job.writeText(out -> {
            out.write(head(table));
            job.repeat(table.length(), index -> out.write(row(table.row().apply(index))));
            out.write(foot());
        });
    }

    String beginning(TraceTable table, int mostRows) {
        return head(table)
                + IntStream.range(0, Math.min(table.length(), mostRows))
                        .mapToObj(table.row())
                        .map(this::row)
                        .collect(Collectors.joining())
                + (table.length() > mostRows ? "…" : foot());
    }

    private static String markdown(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }
}
