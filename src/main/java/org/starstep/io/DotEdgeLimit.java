package org.starstep.io;

import java.io.IOException;
import java.io.Reader;
import org.antlr.v4.runtime.Token;
import org.apache.commons.io.function.IOSupplier;
import org.starstep.graph.Interruption;
import org.starstep.graph.NamedGraph;

/**
 * Refuses a DOT text that lists too many edges, without the seconds that parsing them takes. It counts only arrows that
 * are sure to make an edge, and leaves all else to the parser.
 */
final class DotEdgeLimit {
    private DotEdgeLimit() {}

    static void check(IOSupplier<Reader> source) throws IOException, MapFileException {
        try (Reader text = source.get()) {
            if (!mayHaveTooManyArrows(text)) {
                return;
            }
        }
        try (Reader text = source.get()) {
            countEdges(text);
        }
    }

    /** It also counts those in quotes and comments, and so spares nearly every legal file the lexer. */
    private static boolean mayHaveTooManyArrows(Reader text) throws IOException {
        char[] buffer = new char[1 << 14];
        int arrows = 0;
        boolean afterDash = false;
        for (int end = text.read(buffer); end >= 0 && arrows <= NamedGraph.MAX_EDGES; end = text.read(buffer)) {
            Interruption.check();
            for (int i = 0; i < end; i++) {
                boolean arrow = afterDash && (buffer[i] == '>' || buffer[i] == '-');
                arrows += arrow ? 1 : 0;
                afterDash = !arrow && buffer[i] == '-';
            }
        }
        return arrows > NamedGraph.MAX_EDGES;
    }

    private static void countEdges(Reader text) throws MapFileException {
        DotTokens tokens = new DotTokens(text, new DotComplaints());
        int edges = 0;
        boolean afterName = false;
        boolean afterNameAndArrow = false;
        try {
            while (edges <= NamedGraph.MAX_EDGES) {
                int type = tokens.nextToken().getType();
                // In a strict graph, an edge that is listed again is the same edge.
                if (type == Token.EOF || type == DotTokens.STRICT) {
                    return;
                }
                // An arrow beside a subgraph makes no edge if that is empty.
                edges += afterNameAndArrow && DotTokens.isName(type) ? 1 : 0;
                afterNameAndArrow = afterName && (type == DotTokens.DA || type == DotTokens.UDA);
                afterName = DotTokens.isName(type);
            }
        } catch (IllegalArgumentException e) {
            // The parser puts this fault, or an earlier one, into words.
            return;
        }
        int listed = edges;
        MapFileException.check(tokens.getLine(), () -> NamedGraph.checkSize(0, listed));
    }
}
