package org.starstep.export;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.starstep.explain.Prose;
import org.starstep.render.Face;
import org.starstep.render.Surface;

/** Prose that is broken into lines. */
final class Paragraph {
    static final double LEADING = 1.36;

    /** Lines break after a space, but not inside a cell's name, beside an equals sign or before a cost. */
    private static final Pattern BREAK =
            Pattern.compile("(?<= )(?<!\\(\\d{1,4}, |[=≈×] |\\): )(?![=≈×]|(?<=cost )\\d)");

    private final List<List<Prose.Span>> lines = new ArrayList<>();
    private final double size;

    Paragraph(Prose prose, double size, double width) {
        this.size = size;
        String text = prose.toString();
        int start = 0;
        int end = 0;
        for (String word : BREAK.split(text, -1)) {
            int next = end + word.length();
            if (end > start
                    && width(slice(prose, start, end + word.stripTrailing().length()), size) > width) {
                lines.add(slice(prose, start, end));
                start = end;
            }
            end = next;
        }
        lines.add(slice(prose, start, end));
    }

    /** The paragraph at the largest size, up to the wanted one, at which it fits a box. */
    static Paragraph fitted(Prose prose, double wanted, double width, double height) {
        Paragraph paragraph = new Paragraph(prose, wanted, width);
        while ((paragraph.height() > height || paragraph.width() > width) && paragraph.size > 0.3 * wanted) {
            paragraph = new Paragraph(prose, paragraph.size * 0.95, width);
        }
        return paragraph;
    }

    double height() {
        return lines.size() * size * LEADING;
    }

    double width() {
        return lines.stream().mapToDouble(line -> width(line, size)).max().orElse(0);
    }

    void draw(Surface surface, double left, double top, int colour) {
        double baseline = top + size * (LEADING + Face.CAP_HEIGHT) / 2;
        for (List<Prose.Span> line : lines) {
            surface.prose(new Prose(line), left, Math.rint(baseline), size, colour);
            baseline += size * LEADING;
        }
    }

    private static List<Prose.Span> slice(Prose prose, int from, int to) {
        List<Prose.Span> slice = new ArrayList<>();
        int at = 0;
        for (Prose.Span span : prose.spans()) {
            int start = Math.max(0, from - at);
            int end = Math.min(span.text().length(), to - at);
            if (start < end) {
                slice.add(new Prose.Span(span.text().substring(start, end), span.style()));
            }
            at += span.text().length();
        }
        return slice;
    }

    private static double width(List<Prose.Span> spans, double size) {
        double width = 0;
        for (int i = 0; i < spans.size(); i++) {
            String text = spans.get(i).text();
            width += Face.of(spans.get(i)).width(i == spans.size() - 1 ? text.stripTrailing() : text, size);
        }
        return width;
    }
}
