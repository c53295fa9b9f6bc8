package org.starstep.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.starstep.explain.Prose;

/** Writes an article as one page of HTML that needs no other file. */
final class ArticleHtml {
    private ArticleHtml() {}

    static void write(Article article, Job job) throws IOException {
        job.writeText(out -> {
            out.write("""
                    <!DOCTYPE html>
                    <html lang="en">
                    <head>
                    <meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <title>%1$s</title>
                    <style>
                    %2$s</style>
                    </head>
                    <body>
                    <h1>%1$s</h1>
                    <p class="subtitle">%3$s</p>
                    """.formatted(
                            escaped(article.title()),
                            IOUtils.resourceToString("/org/starstep/assets/export/article.css", UTF_8),
                            escaped(article.subtitle())));
            job.repeat(
                    article.blocks().size(),
                    index -> out.write(html(article.blocks().get(index)) + "\n"));
            out.write("</body>\n</html>\n");
        });
    }

    private static String html(Block block) throws IOException {
        if (block instanceof Block.Heading heading) {
            return element("h" + (heading.level() + 1), escaped(heading.text()));
        } else if (block instanceof Block.Text text) {
            return element("p", html(text.prose()));
        } else if (block instanceof Block.Lines lines) {
            return lines.lines().stream()
                    .map(line -> "<p class=\"line\">" + html(line) + "</p>")
                    .collect(Collectors.joining("\n"));
        } else if (block instanceof Block.Command command) {
            return element("pre", escaped(command.text()));
        } else if (block instanceof Block.Picture picture) {
            return element("figure", image(picture.figure()) + element("figcaption", html(picture.caption())));
        } else if (block instanceof Block.Table table) {
            String rows = table.rows().stream()
                    .map(row -> row("td", row, table.textColumns()))
                    .collect(Collectors.joining("\n"));
            return "<div class=\"table\"><table>" + element("caption", html(table.caption()))
                    + element("thead", row("th", table.header(), table.textColumns())) + "\n"
                    + element("tbody", rows) + "</table></div>";
        }
        return "<div class=\"page-break\"></div>";
    }

    private static String row(String tag, List<String> cells, int textColumns) {
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            row.append("<%1$s%2$s>%3$s</%1$s>"
                    .formatted(tag, i < textColumns ? "" : " class=\"number\"", escaped(cells.get(i))));
        }
        return element("tr", row.toString());
    }

    private static String image(Figure figure) throws IOException {
        Film film = figure.film(new PictureSize(2 * figure.width(), 2 * figure.height()));
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        PictureWriter.SVG.write(film, film.shot(0), svg);
        return "<img alt=\"" + escaped(figure.description()) + "\" width=\"" + figure.width()
                + "\" src=\"data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.toByteArray()) + "\">";
    }

    private static String html(Prose prose) {
        return prose.spans().stream()
                .map(span -> switch (span.style()) {
                    case PLAIN -> escaped(span.text());
                    case STRONG -> element("strong", escaped(span.text()));
                    case VARIABLE -> element("var", escaped(span.text()));
                })
                .collect(Collectors.joining());
    }

    private static String element(String tag, String content) {
        return "<" + tag + ">" + content + "</" + tag + ">";
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
