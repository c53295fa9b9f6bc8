package org.starstep.io;

import java.util.List;

/** What stands between the cells of a row. One file uses one. */
enum Separator {
    SEMICOLON(';'),
    COMMA(','),
    TAB('\t'),
    SPACE(' '),
    NONE('\0');

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    /** The separator that most of these lines show. In a sheet, titles may outnumber the rows that show it. */
    static Separator of(List<Lines.Line> sample, boolean sheet) {
        List<String> texts = sample.stream()
                .map(Lines.Line::text)
                .filter(text -> !Header.isKey(Header.keyOf(text)))
                .toList();
        long filled = texts.stream().filter(text -> !text.isBlank()).count();
        Separator best = NONE;
        long most = 0;
        for (Separator separator : List.of(SEMICOLON, COMMA, TAB, SPACE)) {
            long count = texts.stream().filter(separator::showsIn).count();
            boolean enough = 2 * count >= filled || (sheet && separator.delimits());
            if (count > most && enough && (separator.delimits() || best == NONE)) {
                best = separator;
                most = count;
            }
        }
        return best;
    }

    /** White space at either end of a row of several cells is only indentation. */
    private boolean showsIn(String text) {
        String inner = text.replace('\u00A0', ' ').strip();
        return inner.indexOf(character) >= 0 || (this == TAB && inner.length() == 1 && text.indexOf('\t') >= 0);
    }

    /** Whether a field can be empty, as in a spreadsheet. */
    boolean delimits() {
        return this != SPACE && this != NONE;
    }

    char character() {
        return character;
    }
}
