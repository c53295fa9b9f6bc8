package org.starstep.scenario;

/** A heuristic that was typed as arithmetic. It is well formed; whether its values are allowed depends on the map. */
public final class Formula implements HeuristicChoice {
    private static final int MAX_LENGTH = 1000;

    private final String text;
    private final FormulaSyntax syntax;

    /** Refuses a malformed formula, with a message for the user. */
    Formula(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new Setting.Refusal("The formula is too long: the limit is 1,000 characters.");
        }
        text = typed.replaceAll("[\\h\\v]+", " ").strip();
        syntax = new FormulaSyntax(text);
    }

    public String text() {
        return text;
    }

    FormulaSyntax syntax() {
        return syntax;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Formula formula && text.equals(formula.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
