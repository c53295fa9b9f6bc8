package org.starstep.io;

import java.io.Reader;
import org.antlr.v4.runtime.CommonTokenFactory;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedCharStream;
import org.antlr.v4.runtime.WritableToken;
import org.antlr.v4.runtime.misc.Interval;
import org.apache.commons.io.input.UnsynchronizedBufferedReader;
import org.graphper.parser.grammar.DOTLexer;
import org.starstep.graph.Interruption;
import org.starstep.graph.Quoted;

/** The library's lexer of DOT, brought into line with Graphviz and guarded against input without end. */
final class DotTokens extends DOTLexer {
    private static final int DEEPEST_NESTING = 20;
    private static final int LONGEST_TOKEN = 1 << 20;

    private boolean sawComment;
    private int depth;
    private int numberEnd = -1;

    /** Shows the lexer each character as Graphviz takes it, and keeps the text as it was written. */
    private static final class Characters extends UnbufferedCharStream {
        Characters(Reader text) {
            // The library asks for one character at a time.
            super(new UnsynchronizedBufferedReader(text));
        }

        @Override
        public int LA(int ahead) {
            int character = super.LA(ahead);
            if (n > LONGEST_TOKEN) {
                throw new IllegalArgumentException("A name, a text or a comment is too long. Is a quote left open?");
            }
            if (character == '\\' || (character == '"' && ahead == 1 && isEscaped())) {
                return '_';
            }
            if (character == '\u00A0') {
                return ' ';
            }
            boolean wideLetter = character > 0xFF
                    && (Character.isLetterOrDigit(character)
                            || Character.getType(character) == Character.NON_SPACING_MARK);
            return wideLetter ? '_' : character;
        }

        @Override
        public String getText(Interval interval) {
            // The library fails on a text that runs into the end of the file.
            int last = getBufferStartIndex() + n - (data[n - 1] == EOF ? 2 : 1);
            return super.getText(Interval.of(interval.a, Math.min(interval.b, last)));
        }

        /** Two backslashes stand for one, which escapes nothing. */
        private boolean isEscaped() {
            int before = 0;
            while (before < p && data[p - 1 - before] == '\\') {
                before++;
            }
            return before % 2 == 1;
        }
    }

    DotTokens(Reader text, DotComplaints complaints) {
        super(new Characters(text));
        setTokenFactory(new CommonTokenFactory(true));
        removeErrorListeners();
        addErrorListener(complaints);
    }

    static boolean isName(int type) {
        return type == ID || type == STRING || type == NUMBER || type == HTML_STRING;
    }

    /** The text that a token stands for. */
    static String value(Token token) {
        String text = token.getText();
        if (token.getType() != STRING && token.getType() != HTML_STRING) {
            return text;
        }
        String inner = text.substring(1, text.length() - 1);
        return inner.indexOf('\\') < 0 ? inner : inner.replaceAll("\\\\(?:([\"\\\\])|\\r?\\n)", "$1");
    }

    boolean sawComment() {
        return sawComment;
    }

    /** The grammar's own action would read a string as Java does. */
    @Override
    public void action(RuleContext context, int rule, int action) {}

    @Override
    public void skip() {
        sawComment |= !getText().replace('\u00A0', ' ').isBlank();
        super.skip();
    }

    @Override
    public Token nextToken() {
        Interruption.check();
        Token token = super.nextToken();
        // The grammar keeps these words for itself, although DOT does not.
        if (token.getType() == TABLE || token.getType() == TR || token.getType() == TD) {
            ((WritableToken) token).setType(ID);
        }
        int type = token.getType();
        depth += type == LB ? 1 : type == RB ? -1 : 0;
        if (depth > DEEPEST_NESTING) {
            throw new IllegalArgumentException("Braces are nested more than " + DEEPEST_NESTING + " deep.");
        }
        if (token.getStartIndex() == numberEnd && (type == ID || type == NUMBER)) {
            throw new IllegalArgumentException("A number runs into " + Quoted.of(token.getText())
                    + ". Write a cost with no unit, and put a name that begins with a digit in quotes.");
        }
        if (type == ID && token.getText().indexOf('\\') >= 0) {
            throw new IllegalArgumentException("A backslash can stand only between quotes.");
        }
        numberEnd = type == NUMBER ? token.getStopIndex() + 1 : -1;
        return token;
    }
}
