package org.starstep.export;

import java.util.List;

/**
 * A document that flows: over A4 pages in a PDF, or down one page of HTML. {@link Documents} writes it.
 *
 * @param subtitle one line under the title, or empty
 */
public record Article(String title, String subtitle, List<Block> blocks) {
    public Article {
        title = oneLine(title);
        subtitle = oneLine(subtitle);
        blocks = List.copyOf(blocks);
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ").strip();
    }
}
