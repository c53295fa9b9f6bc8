package org.starstep.lesson;

import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Scenario;

/** What lessons add to Markdown, as it was typed: {@code $inline$}, {@code $$display$$} or {@code {{number}}}. */
final class Inlay extends CustomNode {
    /** Takes an inlay whole, so that Markdown sees no emphasis in its stars and underscores. */
    static final InlineContentParserFactory SYNTAX = new InlineContentParserFactory() {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('$', '{');
        }

        @Override
        public InlineContentParser create() {
            return state -> scan(state.scanner());
        }
    };

    private final String opener;
    private final @Nullable String content;

    private Inlay(String opener, @Nullable String content) {
        this.opener = opener;
        this.content = content;
    }

    private static @Nullable ParsedInline scan(Scanner scanner) {
        String opener =
                Stream.of("$$", "$", "{{").filter(scanner::next).findFirst().orElse(null);
        if (opener == null) {
            return ParsedInline.none();
        }
        Position start = scanner.position();
        for (; scanner.hasNext(); scanner.next()) {
            Position end = scanner.position();
            if (scanner.next(opener.replace('{', '}'))) {
                return ParsedInline.of(
                        new Inlay(opener, scanner.getSource(start, end).getContent()), scanner.position());
            }
            scanner.next('\\');
        }
        return ParsedInline.of(new Inlay(opener, null), start);
    }

    /** The formula or the number that it stands for on a page. */
    Node resolve(Scenario page) {
        if (content == null) {
            throw new IllegalArgumentException(
                    "This " + opener + " is never closed. For the sign itself, put a \\ before it.");
        }
        if (opener.startsWith("$")) {
            return new Tex(Quantity.fill(content, page, number -> number.replace(",", "{,}")), opener.length() == 2);
        }
        String slot = "{{" + content + "}}";
        if (!Quantity.SLOT.matcher(slot).matches()) {
            throw new IllegalArgumentException(StringUtils.abbreviate(slot, 60)
                    + " is not a number of the run. Write {{expanded}}, or {{expanded: heuristic=zero}}.");
        }
        return new Text(Quantity.fill(slot, page, number -> number));
    }
}
