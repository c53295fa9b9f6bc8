package org.starstep.ui.lesson;

import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.QuadCurveTo;
import org.starstep.lesson.Tex;
import org.starstep.ui.kit.Parts;

/** A formula that stands on the baseline of the text around it. It is made of outlines, and so sharp at any scale. */
final class FormulaView extends Region {
    /** TeX's letters are smaller than Inter's at the same size. */
    private static final double ENLARGED = 1.16;

    /** Their hairlines would be lost on a projector. In ems. */
    private static final double THICKENING = 0.022;

    // Those of a line of Inter, in ems.
    private static final double ASCENT = 0.96;
    private static final double DESCENT = 0.24;

    /** So much may stick out of a line, in ems, before the lines move apart. */
    private static final double OVERHANG = 0.2;

    private final double baseline;

    /** Set to suit text whose size is {@code em} pixels. */
    FormulaView(Tex formula, double em) {
        double overhang = formula.isDisplay() ? 0 : OVERHANG;
        baseline = em * Math.max(ASCENT, ENLARGED * formula.height() - overhang);
        double depth = em * Math.max(DESCENT, ENLARGED * formula.depth() - overhang);
        Path ink = Parts.styled(new Path(), "ink");
        AffineTransform placed = new AffineTransform(em * ENLARGED, 0, 0, em * ENLARGED, 0, baseline);
        for (PathIterator next = formula.outline().getPathIterator(placed); !next.isDone(); next.next()) {
            ink.getElements().add(element(next));
        }
        ink.setStrokeWidth(THICKENING * em);
        ink.setManaged(false);
        getChildren().add(ink);
        getStyleClass().add("formula");
        setPrefSize(em * ENLARGED * formula.width(), baseline + depth);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(formula.spoken());
    }

    private static PathElement element(PathIterator segment) {
        double[] at = new double[6];
        return switch (segment.currentSegment(at)) {
            case PathIterator.SEG_MOVETO -> new MoveTo(at[0], at[1]);
            case PathIterator.SEG_LINETO -> new LineTo(at[0], at[1]);
            case PathIterator.SEG_QUADTO -> new QuadCurveTo(at[0], at[1], at[2], at[3]);
            case PathIterator.SEG_CUBICTO -> new CubicCurveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
            default -> new ClosePath();
        };
    }

    @Override
    public double getBaselineOffset() {
        return baseline;
    }
}
