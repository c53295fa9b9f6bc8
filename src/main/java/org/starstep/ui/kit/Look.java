package org.starstep.ui.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.text.Font;
import javafx.stage.Window;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.Theme;

/** The window's theme, and the size of its type, which follows the size of the window. */
public final class Look {
    /** The window in which type has its plain size. */
    public static final double WIDTH = 1440;

    public static final double HEIGHT = 900;

    private static final int FONT_SIZE = 14;
    private static final int ICON_SIZE = 21;
    private static final int TRANSPORT_ICON_SIZE = 27;
    private static final int LEAST_FONT_SIZE = 12;
    private static final double LARGE = 1.5;
    private static final String STYLESHEET = Objects.requireNonNull(
                    Look.class.getResource("/org/starstep/assets/starstep.css"))
            .toExternalForm();

    /** Without a compositor, the room for a popup's shadow and round corners shows as white. */
    private static final String OPAQUE_POPUPS = " .context-menu, .combo-box-popup > .list-view, .tooltip"
            + " { -fx-effect: null; -fx-background-radius: 0; -fx-border-radius: 0; }";

    private static boolean fontsLoaded;

    private final ObjectProperty<Theme> theme;
    private final BooleanProperty large = new SimpleBooleanProperty();
    private final ReadOnlyDoubleWrapper scale = new ReadOnlyDoubleWrapper(1);

    public Look(Theme first) {
        loadFonts();
        theme = new SimpleObjectProperty<>(first);
        theme.subscribe(now -> Application.setUserAgentStylesheet(
                (now == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()));
    }

    /** Not as the class loads, since the bare window uses the class and needs no fonts. */
    private static void loadFonts() {
        if (!fontsLoaded) {
            for (Face face : Face.values()) {
                Font.loadFont(face.url().toExternalForm(), FONT_SIZE);
            }
            fontsLoaded = true;
        }
    }

    /** The application's icon. */
    public static Image icon() {
        return new Image("/org/starstep/assets/icon.png");
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** Whether the type is for the back of a hall. */
    public BooleanProperty large() {
        return large;
    }

    public Palette palette() {
        return theme.get().palette();
    }

    /** How much larger than plain the type is. */
    public ReadOnlyDoubleProperty scale() {
        return scale.getReadOnlyProperty();
    }

    /** The size of plain type, in pixels. */
    public double em() {
        return FONT_SIZE * scale.get();
    }

    /** How much larger than plain the type is in a window of some size. */
    public static double scaleFor(double width, double height) {
        double share = Math.min(width / WIDTH, height / HEIGHT);
        return (double) Math.max(LEAST_FONT_SIZE, Math.round(FONT_SIZE * share)) / FONT_SIZE;
    }

    /** Styles the main window's scene from now on. Its popups follow it. */
    public void follow(Scene scene) {
        Runnable fit = () -> {
            double boost = large.get() ? LARGE : 1;
            scale.set(scaleFor(boost * scene.getWidth(), boost * scene.getHeight()));
        };
        scene.widthProperty().subscribe(fit);
        scene.heightProperty().subscribe(fit);
        large.subscribe(fit);
        fit.run();
        scale.addListener((property, before, now) -> style(scene));
        theme.subscribe(now -> style(scene));
    }

    /** Styles a scene as the main window is now. */
    public void style(Scene scene) {
        String variables = Base64.getEncoder().encodeToString(variables().getBytes(UTF_8));
        scene.getStylesheets().setAll("data:text/css;base64," + variables, STYLESHEET);
        // A popup looks its colours up in its owner, and would find none until the next pulse.
        List.copyOf(Window.getWindows())
                .forEach(window -> window.getScene().getRoot().applyCss());
    }

    /** The painter's palette under AtlantaFX's names, so that controls and map share one set of colours. */
    private String variables() {
        Palette palette = palette();
        return ".root { -fx-font-size: " + Math.round(FONT_SIZE * scale.get()) + "px;"
                + define("fg-default", palette.text())
                + define("fg-muted", palette.mutedText())
                + define("fg-subtle", palette.mutedText())
                + define("fg-emphasis", palette.surface())
                + define("bg-default", palette.surface())
                + define("bg-overlay", palette.surface())
                + define("bg-subtle", Palette.mix(palette.surface(), palette.line(), 0.3))
                + define("bg-inset", palette.background())
                + define("border-default", Palette.mix(palette.line(), palette.mutedText(), 0.15))
                + define("border-muted", palette.line())
                + define("accent-fg", palette.accent())
                + define("accent-emphasis", palette.accent())
                + define("accent-muted", Palette.mix(palette.accentTint(), palette.accent(), 0.3))
                + define("accent-subtle", palette.accentTint())
                + define("danger-fg", palette.warning())
                + define("danger-emphasis", palette.warning())
                + define("danger-subtle", Palette.mix(palette.surface(), palette.warning(), 0.12))
                + define("success-fg", palette.pathLine())
                + define("success-subtle", Palette.mix(palette.surface(), palette.path(), 0.45))
                + define("warning-subtle", palette.open())
                + define("next-row", theme.get() == Theme.PRINT ? palette.accentTint() : palette.open())
                + "}"
                + (Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW) ? "" : OPAQUE_POPUPS)
                + iconSize("", ICON_SIZE)
                + iconSize(".transport", TRANSPORT_ICON_SIZE);
    }

    /** Ikonli does not take sizes in em. */
    private String iconSize(String within, int points) {
        return within + " .ikonli-font-icon { -fx-icon-size: " + Math.round(points * scale.get()) + "px; }";
    }

    private static String define(String name, int colour) {
        return " -color-" + name + ": #" + Palette.hex(colour) + ";";
    }
}
