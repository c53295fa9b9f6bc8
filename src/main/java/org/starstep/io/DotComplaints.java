package org.starstep.io;

import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.LexerNoViableAltException;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.graphper.parser.grammar.DOTParser;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Quoted;

/** Throws the first complaint of the lexer or the parser as an {@link IllegalArgumentException} in plain words. */
class DotComplaints extends BaseErrorListener {
    void beforeRefusing(int line) {}

    @Override
    public void syntaxError(
            Recognizer<?, ?> source,
            @Nullable Object offender,
            int line,
            int column,
            String complaint,
            @Nullable RecognitionException cause) {
        beforeRefusing(line);
        throw new IllegalArgumentException(
                cause instanceof LexerNoViableAltException
                        ? unreadable(complaint)
                        : misplaced((Token) offender, complaint));
    }

    private static String unreadable(String complaint) {
        String text = complaint.substring(complaint.indexOf('\'') + 1, complaint.length() - 1);
        if (text.startsWith("\"")) {
            return "A quote is opened and never closed.";
        }
        String advice = switch (text.isEmpty() ? ' ' : text.charAt(0)) {
            case '-' -> "An edge is written -> or --, and a name with a hyphen needs quotes, as in \"tie-break\".";
            case '“', '”', '„', '‘', '’', '\'' -> "Use straight double quotes.";
            case '→', '–', '—', '=', '>', '<' -> "An edge is written -> in a digraph, and -- in a graph.";
            default -> "Put a name or a value that has such a character in double quotes.";
        };
        return Quoted.of(text) + " cannot stand here. " + advice;
    }

    private static String misplaced(@Nullable Token token, String complaint) {
        if (complaint.startsWith("Cannot use")) {
            return "A digraph has edges written ->, and a graph has edges written --. For a two-way edge in a digraph, add [dir=both].";
        }
        if (token != null && token.getType() == DOTParser.NUMBER) {
            return Quoted.of(token.getText())
                    + " cannot stand here. A number has a point, not a comma, and follows a name, as in [weight=2.5].";
        }
        return token == null || token.getType() == Token.EOF
                ? "The file ends in the middle of the graph. Is a statement unfinished, or a closing } missing?"
                : Quoted.of(token.getText())
                        + " cannot stand here. A statement looks like A -> B [weight=2.5]; or A [h=3];";
    }
}
