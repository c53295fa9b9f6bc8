package org.starstep.ui.lesson;

import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import org.starstep.lesson.Tex;
import org.starstep.ui.kit.Pixels;

/** A formula that stands on the baseline of the text around it. */
final class FormulaView extends Region {
    /** TeX's letters are smaller than Inter's at the same size. */
    private static final double ENLARGED = 1.18;

    /** It is drawn finer than the screen, since text puts it between pixels. */
    private static final double OVERSAMPLING = 2;

    /** So much may stick out of a line, in ems, before the lines move apart. */
    private static final double OVERHANG = 0.3;

    private final double baseline;

    /** Set to suit text whose size is {@code em} pixels. */
    FormulaView(Tex formula, double em, int colour) {
        double fine = OVERSAMPLING
                * Screen.getScreens().stream()
                        .mapToDouble(Screen::getOutputScaleX)
                        .max()
                        .orElse(1);
        Tex.Picture picture = formula.paint(em * ENLARGED * fine, colour);
        ImageView view = new ImageView(Pixels.toImage(picture.image()));
        double width = picture.image().getWidth() / fine;
        double height = picture.image().getHeight() / fine;
        double depth = picture.depth() / fine;
        double overhang = formula.isDisplay() ? 0 : OVERHANG * em;
        baseline = Math.ceil(Math.max(1, height - depth - overhang));
        view.setFitWidth(width);
        view.setFitHeight(height);
        view.setY(baseline - (height - depth));
        view.setManaged(false);
        getChildren().add(view);
        getStyleClass().add("formula");
        setPrefSize(width, baseline + Math.max(0, depth - overhang));
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(formula.spoken());
    }

    @Override
    public double getBaselineOffset() {
        return baseline;
    }
}
