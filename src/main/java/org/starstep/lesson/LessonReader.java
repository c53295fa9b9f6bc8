package org.starstep.lesson;

import static org.starstep.lesson.Lesson.children;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Scenario;

/** Reads one lesson from Markdown. A refusal is an {@link IllegalArgumentException} that names the file and the line. */
final class LessonReader {
    private static final Parser MARKDOWN = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .customInlineContentParserFactory(Inlay.SYNTAX)
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().build();
    private static final Set<String> MAP_BLOCKS = Set.of("grid", "dot");

    private final String name;
    private final List<Node> blocks;
    private final List<Lesson.Page> pages = new ArrayList<>();
    private final SetupReader.Maps maps;
    private @Nullable Scenario map;
    private int line = 1;

    LessonReader(String text, String name, SetupReader.Maps maps) {
        this.name = name;
        this.maps = maps;
        blocks = children(MARKDOWN.parse(text.replaceFirst("^\uFEFF", "")));
        blocks.removeIf(block -> block instanceof LinkReferenceDefinition
                || (block instanceof HtmlBlock html && html.getLiteral().strip().startsWith("<!--")));
    }

    String title() {
        if (blocks.isEmpty() || level(blocks.get(0)) != 1) {
            throw new IllegalArgumentException("A lesson begins with its title, such as \"# Ties\".");
        }
        return plain(blocks.get(0));
    }

    /** The paragraph under the title. */
    String summary() {
        return blocks.size() > 1 && blocks.get(1) instanceof Paragraph first ? plain(first) : "";
    }

    Lesson read() {
        try {
            return readPages();
        } catch (IllegalArgumentException | MapFileException e) {
            throw new IllegalArgumentException(name + ", line " + line + ": " + e.getMessage(), e);
        }
    }

    private Lesson readPages() throws MapFileException {
        String title = title();
        String part = "";
        int next = blocks.size() > 1 && blocks.get(1) instanceof Paragraph ? 2 : 1;
        while (next < blocks.size()) {
            Node heading = at(blocks.get(next));
            if (level(heading) < 2) {
                throw new IllegalArgumentException(
                        "A page must begin here, with a heading such as \"## The open set\".");
            }
            int first = ++next;
            while (next < blocks.size() && level(blocks.get(next)) == 0) {
                next++;
            }
            if (level(heading) == 2 && next == first && next < blocks.size() && level(blocks.get(next)) == 3) {
                part = plain(heading);
            } else {
                part = level(heading) == 2 ? "" : part;
                pages.add(page(part, heading, blocks.subList(first, next)));
            }
        }
        if (pages.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no page. Begin one with a heading such as \"## The open set\".");
        }
        return new Lesson(title, pages);
    }

    private Lesson.Page page(String part, Node heading, List<Node> content) throws MapFileException {
        String title = plain(heading);
        SetupReader reader = new SetupReader(maps, map);
        List<Node> text = new ArrayList<>();
        Node lastSetup = heading;
        for (Node block : content) {
            if (block instanceof FencedCodeBlock fence && setsUp(fence, reader)) {
                lastSetup = fence;
            } else {
                text.add(block);
            }
        }
        at(lastSetup);
        boolean continues = text.size() == content.size() && !pages.isEmpty();
        PageSetup setup = continues ? pages.get(pages.size() - 1).setup().held() : reader.finish();
        map = reader.map();
        text.forEach(block -> resolve(block, setup.scenario()));
        return new Lesson.Page(part, title, List.copyOf(text), setup);
    }

    /** Reads a fenced block if it is a setup or a map, and says whether it was. */
    private boolean setsUp(FencedCodeBlock fence, SetupReader reader) throws MapFileException {
        at(fence);
        String kind = fence.getInfo().strip().toLowerCase(Locale.ROOT);
        if (MAP_BLOCKS.contains(kind)) {
            reader.use(MapFiles.parse(fence.getLiteral(), "The map that begins here")
                    .scenario());
        } else if (kind.equals("setup")) {
            for (String entry : fence.getLiteral().lines().toList()) {
                line++;
                if (!entry.isBlank()) {
                    reader.read(entry);
                }
            }
        } else {
            return false;
        }
        return true;
    }

    private void resolve(Node node, Scenario page) {
        at(node);
        if (node instanceof Inlay inlay) {
            inlay.insertAfter(inlay.resolve(page));
            inlay.unlink();
        } else if (node instanceof Image || node instanceof HtmlBlock || node instanceof HtmlInline) {
            throw new IllegalArgumentException("A page cannot show pictures or HTML. For the sign <, write \\<.");
        } else if (node instanceof Link link) {
            Lessons.experiment(link.getDestination());
        }
        children(node).forEach(child -> resolve(child, page));
    }

    private String plain(Node node) {
        if (hasInlay(at(node))) {
            throw new IllegalArgumentException("A heading or a summary cannot hold a formula or a number of the run.");
        }
        return PLAIN.render(node).strip().replace('\n', ' ');
    }

    private static boolean hasInlay(Node node) {
        return node instanceof Inlay || children(node).stream().anyMatch(LessonReader::hasInlay);
    }

    /** Makes a node's line the one that a refusal names. */
    private Node at(Node node) {
        if (!node.getSourceSpans().isEmpty()) {
            line = node.getSourceSpans().get(0).getLineIndex() + 1;
        }
        return node;
    }

    /** That of a heading which begins the lesson, a part or a page; else 0. */
    private static int level(Node block) {
        return block instanceof Heading heading && heading.getLevel() <= 3 ? heading.getLevel() : 0;
    }
}
