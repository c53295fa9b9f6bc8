package org.starstep.export;

import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.translate.LookupTranslator;
import org.starstep.render.Face;

/** Text for pdfLaTeX with no font packages. */
final class TexText {
    private static final Pattern SETTABLE = Pattern.compile("[ -~À-ÏÑ-Ýß-ïñ-ýÿ≈·…]*");

    private static final LookupTranslator ESCAPES = new LookupTranslator(Map.ofEntries(
            Map.entry("\\", "\\textbackslash{}"),
            Map.entry("{", "\\{"),
            Map.entry("}", "\\}"),
            Map.entry("$", "\\$"),
            Map.entry("&", "\\&"),
            Map.entry("#", "\\#"),
            Map.entry("%", "\\%"),
            Map.entry("_", "\\_"),
            Map.entry("^", "\\textasciicircum{}"),
            Map.entry("~", "\\textasciitilde{}"),
            Map.entry("<", "\\textless{}"),
            Map.entry(">", "\\textgreater{}"),
            Map.entry("|", "\\textbar{}"),
            Map.entry("\"", "\\texttt{\\char34}"),
            // Braces keep these from joining their neighbours in a ligature, or from opening an argument.
            Map.entry("`", "{`}"),
            Map.entry("-", "{-}"),
            Map.entry("[", "{[}"),
            Map.entry("×", "$\\times$"),
            Map.entry("÷", "$\\div$"),
            Map.entry("≈", "$\\approx$"),
            Map.entry("·", "$\\cdot$"),
            Map.entry("…", "\\dots{}")));

    private TexText() {}

    static boolean canSet(String text) {
        return SETTABLE.matcher(text).matches();
    }

    /** Any text. What the standard fonts lack becomes a TikZ drawing of its letters. */
    static String of(String text, Face face) {
        return canSet(text)
                ? ESCAPES.translate(text)
                : "\\tikz[x=0.01em,y=-0.01em,baseline=0pt]\\fill " + TikzSurface.path(face.outline(text, 0, 0, 100))
                        + ";";
    }
}
