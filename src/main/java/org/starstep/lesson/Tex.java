package org.starstep.lesson;

import java.awt.Shape;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.CustomNode;
import org.scilab.forge.jlatexmath.Box;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.starstep.graph.Quoted;

/** A formula in a lesson, written in TeX and set by JLaTeXMath. Its measures are in ems, from the left end of its baseline. */
public final class Tex extends CustomNode {
    /** These would read a file or the network, or change how later formulas are set. */
    private static final Pattern NOT_MATHEMATICS = Pattern.compile(
            "\\\\(includegraphics|(re)?new(command|environment)|jlm\\w*|Declare\\w*|definecolor|magnification)");

    /** Commands that only arrange a formula, and are not read out. */
    private static final Pattern SILENT = Pattern.compile(
            "\\\\((begin|end)\\{\\w+}|(mathrm|mathit|text|big[lr]?|left|right|quad)(?![A-Za-z])|[,;!\\\\])");

    /** The size for which TeX's fixed spaces, such as that after a superscript, are meant. */
    private static final int POINTS = 10;

    private static final int LONGEST = 1_000;
    private static final int MOST_EMS = 60;
    private static final String TOO_LARGE = "This formula is too large for a page. Split it up.";

    private final String source;
    private final boolean display;
    private final OutlineGraphics drawn = new OutlineGraphics();
    private final Box box;

    /** Throws an {@link IllegalArgumentException} for the user if the formula cannot be set. */
    public Tex(String source, boolean display) {
        this.source = source;
        this.display = display;
        Matcher command = NOT_MATHEMATICS.matcher(source);
        if (command.find()) {
            throw new IllegalArgumentException("A formula cannot use " + command.group() + ".");
        }
        if (source.length() > LONGEST) {
            throw new IllegalArgumentException(TOO_LARGE);
        }
        box = set(source, display ? TeXConstants.STYLE_DISPLAY : TeXConstants.STYLE_TEXT, drawn);
        if (Math.max(width(), height() + depth()) > MOST_EMS) {
            throw new IllegalArgumentException(TOO_LARGE);
        }
    }

    /** The library's tables of macros and fonts are not safe for threads. */
    private static synchronized Box set(String source, int style, OutlineGraphics graphics) {
        try {
            Box set = new TeXFormula(source).createTeXIcon(style, POINTS).getBox();
            set.draw(graphics, 0, 0);
            return set;
        } catch (RuntimeException e) {
            String cause =
                    Objects.requireNonNullElse(e.getMessage(), "").lines().reduce("", (first, last) -> last);
            throw new IllegalArgumentException(
                    "The formula " + Quoted.of(source.strip()) + " cannot be set. " + cause, e);
        }
    }

    /** Whether it stands on a line of its own. */
    public boolean isDisplay() {
        return display;
    }

    public Shape outline() {
        return drawn.outline();
    }

    public double width() {
        return box.getWidth();
    }

    /** Above the baseline. */
    public double height() {
        return box.getHeight();
    }

    /** Below the baseline. */
    public double depth() {
        return box.getDepth();
    }

    /** For a screen reader: commands become their names, and their arguments stay apart. */
    public String spoken() {
        String words = SILENT.matcher(source)
                .replaceAll("")
                .replaceAll("(?<=[A-Za-z}])\\{", " ")
                .replaceAll("[{}&]", "");
        return StringUtils.normalizeSpace(words.replace("^*", " star").replace('\\', ' '));
    }
}
