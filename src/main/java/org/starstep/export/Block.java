package org.starstep.export;

import java.util.List;
import org.starstep.explain.Prose;

/** A part of an {@link Article}. Whatever its strings hold, they stay text. */
public sealed interface Block {
    /** A heading, which stays on the page of what follows it. Level 1 is a section, and level 2 a part of one. */
    record Heading(int level, String text) implements Block {}

    /** A paragraph. */
    record Text(Prose prose) implements Block {}

    /** Indented lines that stay together, such as the steps of a calculation. */
    record Lines(List<Prose> lines) implements Block {}

    /** A shell command. On paper it is broken with backslashes, so that it can still be copied. */
    record Command(String text) implements Block {}

    /** A figure above its caption, which may be empty. */
    record Picture(Figure figure, Prose caption) implements Block {}

    /**
     * A table under its caption, which may be empty. The header is repeated on each page.
     *
     * @param textColumns how many of the first columns hold words; the others hold numbers, and stand to the right
     */
    record Table(Prose caption, List<String> header, List<List<String>> rows, int textColumns) implements Block {}

    /** On paper, what follows begins a new page. */
    record PageBreak() implements Block {}
}
