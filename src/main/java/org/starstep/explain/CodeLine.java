package org.starstep.explain;

/** The lines of A*'s pseudocode, in order. */
public enum CodeLine {
    START("g[start] ← 0; open ← {start}"),
    LOOP("while open is not empty"),
    TAKE("  n ← node in open with least f"),
    GOAL_TEST("  if n = goal: return path to n"),
    CLOSE("  move n from open to closed"),
    NEIGHBOUR("  for each neighbour m of n"),
    COMPARE("    if g[n] + c(n, m) < g[m]"),
    SET_G("      g[m] ← g[n] + c(n, m)"),
    OPEN("      parent[m] ← n; put m in open"),
    FAIL("return no path");

    private final String text;

    CodeLine(String text) {
        this.text = text;
    }

    /** The line, indented, for a search that does or does not reopen closed nodes. */
    public String text(boolean reopen) {
        return this == NEIGHBOUR && !reopen ? "  for each unclosed neighbour m of n" : text;
    }
}
