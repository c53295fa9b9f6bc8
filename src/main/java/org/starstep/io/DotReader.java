package org.starstep.io;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.mutable.MutableInt;
import org.graphper.parser.grammar.DOTParser;
import org.graphper.parser.grammar.DOTParserBaseListener;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Quoted;

/** Follows the statements of a DOT file as the library parses them, one at a time, and hands them to a {@link DotGraph}. */
final class DotReader extends DOTParserBaseListener {
    /** The parser holds a whole statement, and reads ahead through a whole subgraph, so these bound its memory. */
    private static final int LONGEST_STATEMENT = 250_000;

    private static final int LONGEST_SUBGRAPH = 1_000_000;

    /**
     * A graph or subgraph that is being read, with the attributes that its new nodes and edges get.
     *
     * @param length the tokens of its current statement so far
     */
    private record Scope(
            Map<String, String> ofNodes,
            Map<String, String> ofEdges,
            Set<Integer> members,
            List<List<Integer>> chain,
            MutableInt length) {
        Scope inner() {
            return new Scope(
                    new HashMap<>(ofNodes),
                    new HashMap<>(ofEdges),
                    new LinkedHashSet<>(),
                    new ArrayList<>(),
                    new MutableInt());
        }
    }

    private final DotTokens tokens;
    private final DOTParser parser;
    private final DotGraph graph = new DotGraph();
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final IdentityHashMap<ParseTree, List<Integer>> subgraphs = new IdentityHashMap<>();

    /** The line of a refusal; 0 where that is the lexer's. */
    private int line;

    /** The parser leaves each rule also on its way out of a failure. */
    private boolean failed;

    private DotReader(Reader text) {
        tokens = new DotTokens(text, new Refuser());
        parser = new DOTParser(null);
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.addErrorListener(new Refuser());
        parser.addParseListener(this);
        scopes.push(new Scope(Map.of(), Map.of(), Set.of(), List.of(), new MutableInt()).inner());
    }

    /** {@code again} gives the same text once more from its start, or none if that cannot be done. */
    static GraphFile read(Reader text, IOSupplier<Reader> again) throws IOException, MapFileException {
        try {
            DotEdgeLimit.check(again);
            return toFile(text);
        } catch (RuntimeException e) {
            // The lexer wraps a failure to read.
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e;
        }
    }

    private static GraphFile toFile(Reader text) throws MapFileException {
        DotReader reader = new DotReader(text);
        try {
            reader.parse();
        } catch (IllegalArgumentException e) {
            int line = reader.line > 0 ? reader.line : reader.tokens.getLine();
            throw new MapFileException(line, String.valueOf(e.getMessage()));
        }
        return reader.graph.toFile(!reader.tokens.sawComment());
    }

    private void parse() {
        parser.setTokenStream(new UnbufferedTokenStream<>(tokens) {
            @Override
            public void consume() {
                guarded(() -> {
                    if (n > LONGEST_SUBGRAPH) {
                        throw new IllegalArgumentException(
                                "A subgraph has more than 1,000,000 words and signs, which is the limit. Leave out its braces.");
                    }
                    super.consume();
                });
            }

            @Override
            public Token LT(int ahead) {
                if (p + ahead > n) {
                    guarded(() -> sync(ahead));
                }
                return super.LT(ahead);
            }
        });
        int first = parser.getCurrentToken().getType();
        if (first != DOTParser.STRICT && first != DOTParser.GRAPH && first != DOTParser.DIGRAPH) {
            throw new IllegalArgumentException(
                    first == Token.EOF
                            ? "The file is empty."
                            : "A DOT file begins with \"digraph {\", or with \"graph {\" if its edges are two-way.");
        }
        parser.graph();
        while (parser.getCurrentToken().getType() == DOTParser.SEMI_COLON) {
            parser.getTokenStream().consume();
        }
        if (parser.getCurrentToken().getType() != Token.EOF) {
            throw new IllegalArgumentException(
                    "The file goes on after the graph's closing brace. Keep one graph in it.");
        }
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            failed = true;
            throw e;
        }
    }

    @Override
    public void visitTerminal(TerminalNode word) {
        if (scopes.element().length.incrementAndGet() > LONGEST_STATEMENT) {
            failed = true;
            throw new IllegalArgumentException(
                    "A statement has more than 250,000 words and signs, which is the limit. Split it into several.");
        }
    }

    @Override
    public void enterStmt_list(DOTParser.Stmt_listContext list) {
        if (list.getParent() instanceof DOTParser.GraphContext whole) {
            graph.begin(whole.DIGRAPH() != null, whole.STRICT() != null);
        }
    }

    @Override
    public void enterSubgraph(DOTParser.SubgraphContext subgraph) {
        graph.ignoreSomething();
        scopes.push(scopes.element().inner());
    }

    @Override
    public void exitSubgraph(DOTParser.SubgraphContext subgraph) {
        Set<Integer> members = scopes.pop().members;
        scopes.element().members.addAll(members);
        subgraphs.put(subgraph, List.copyOf(members));
    }

    @Override
    public void exitStmt(DOTParser.StmtContext statement) {
        if (!failed) {
            line = statement.getStart().getLine();
            guarded(() -> take(statement));
            line = 0;
            if (scopes.element().chain.isEmpty()) {
                scopes.element().length.setValue(0);
            }
            // No tree of the whole file is kept.
            statement.getParent().children.clear();
        }
    }

    private void take(DOTParser.StmtContext statement) {
        Scope scope = scopes.element();
        DOTParser.Attr_stmtContext defaults = statement.attr_stmt();
        if (statement.node_stmt() != null) {
            link(statement.node_stmt(), attributes(statement.node_stmt().attr_list()));
        } else if (statement.edge_stmt() != null) {
            link(statement.edge_stmt(), attributes(statement.edge_stmt().attr_list()));
        } else if (statement.subgraph() != null) {
            subgraphs.remove(statement.subgraph());
        } else if (defaults != null && defaults.GRAPH() == null) {
            (defaults.NODE() != null ? scope.ofNodes : scope.ofEdges).putAll(attributes(defaults.attr_list()));
        } else if (scopes.size() == 1) {
            eachPair(statement, (key, value) -> graph.set(line, key, value));
        }
    }

    /** The grammar ends a statement at a comma, but to Graphviz {@code A, B -> C} is one, whose first end is both. */
    private void link(ParserRuleContext statement, Map<String, String> attributes) {
        Scope scope = scopes.element();
        List<List<Integer>> chain = scope.chain;
        int joint = chain.size();
        addEnds(statement, chain);
        if (joint > 0) {
            chain.get(joint - 1).addAll(chain.remove(joint));
        }
        if (attributes.isEmpty() && parser.getCurrentToken().getType() == DOTParser.COMMA && continuesList()) {
            return;
        }
        if (chain.size() == 1) {
            chain.get(0).forEach(node -> graph.describe(node, attributes));
        }
        for (int i = 1; i < chain.size(); i++) {
            Map<String, String> all = new HashMap<>(scope.ofEdges);
            all.putAll(attributes);
            for (int from : chain.get(i - 1)) {
                chain.get(i).forEach(to -> graph.join(from, to, all));
            }
        }
        chain.clear();
    }

    private boolean continuesList() {
        int next = parser.getTokenStream().LA(2);
        return (next == DOTParser.ID || next == DOTParser.STRING || next == DOTParser.NUMBER)
                && parser.getTokenStream().LA(3) != DOTParser.EQUAL;
    }

    private void addEnds(ParseTree part, List<List<Integer>> chain) {
        if (part instanceof DOTParser.Node_idContext node) {
            int number = graph.node(DotTokens.value(node.getStart()), scopes.element().ofNodes);
            scopes.element().members.add(number);
            chain.add(new ArrayList<>(List.of(number)));
        } else if (part instanceof DOTParser.SubgraphContext) {
            chain.add(new ArrayList<>(Objects.requireNonNull(subgraphs.remove(part))));
        } else if (!(part instanceof DOTParser.Attr_listContext)) {
            for (int i = 0; i < part.getChildCount(); i++) {
                addEnds(part.getChild(i), chain);
            }
        }
    }

    private Map<String, String> attributes(DOTParser.@Nullable Attr_listContext list) {
        Map<String, String> attributes = new LinkedHashMap<>();
        if (list != null) {
            int statementLine = line;
            eachPair(list, attributes::put);
            line = statementLine;
        }
        return attributes;
    }

    private void eachPair(ParseTree part, BiConsumer<String, String> action) {
        for (int i = 0; i < part.getChildCount(); i++) {
            if (!(part.getChild(i) instanceof DOTParser.Id_Context id)) {
                eachPair(part.getChild(i), action);
                continue;
            }
            line = id.getStart().getLine();
            String key = DotTokens.value(id.getStart());
            if (!(part.getChild(i + 1) instanceof TerminalNode sign)
                    || sign.getSymbol().getType() != DOTParser.EQUAL) {
                throw new IllegalArgumentException(Quoted.of(key)
                        + " stands alone between the brackets. Write a name and a value, as in [weight=2.5].");
            }
            graph.countAttribute(key);
            i += 2;
            action.accept(
                    key.toLowerCase(Locale.ROOT), DotTokens.value(((ParserRuleContext) part.getChild(i)).getStart()));
        }
    }

    /** Notes that the parser has failed, and where. */
    private final class Refuser extends DotComplaints {
        @Override
        void beforeRefusing(int where) {
            failed = true;
            line = where;
        }
    }
}
