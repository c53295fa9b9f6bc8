package org.starstep.lesson;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Node;

/** Pages of text, each with a map to stand beside it. */
public record Lesson(String title, List<Page> pages) {
    /**
     * One page.
     *
     * @param part the part of the lesson that it belongs to, or empty
     * @param blocks its Markdown, with {@link Tex} for formulas and with every number filled in
     */
    public record Page(String part, String title, List<Node> blocks, PageSetup setup) {}

    public Lesson {
        pages = List.copyOf(pages);
    }

    /** The nodes in a node of Markdown, as a list of the caller's own. */
    public static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }
}
