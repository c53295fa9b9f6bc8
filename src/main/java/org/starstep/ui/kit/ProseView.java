package org.starstep.ui.kit;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.starstep.explain.Prose;

/** Shows prose. It keeps its nodes from one text to the next, because during playback that is every frame. */
public final class ProseView extends TextFlow {
    private static final PseudoClass STRONG = PseudoClass.getPseudoClass("strong");
    private static final PseudoClass VARIABLE = PseudoClass.getPseudoClass("variable");

    private Prose prose = Prose.EMPTY;

    public ProseView(String styleClass) {
        getStyleClass().addAll("prose", styleClass);
        setAccessibleRole(AccessibleRole.TEXT);
    }

    public ProseView show(Prose next) {
        if (next.equals(prose)) {
            return this;
        }
        prose = next;
        List<Prose.Span> spans = next.spans();
        while (getChildren().size() < spans.size()) {
            getChildren().add(new Text());
        }
        for (int i = 0; i < getChildren().size(); i++) {
            Text text = (Text) getChildren().get(i);
            text.setText(i < spans.size() ? unbreakable(spans.get(i).text()) : "");
            if (i < spans.size()) {
                text.pseudoClassStateChanged(STRONG, spans.get(i).style() == Prose.Style.STRONG);
                text.pseudoClassStateChanged(VARIABLE, spans.get(i).style() == Prose.Style.VARIABLE);
            }
        }
        setAccessibleText(next.toString());
        return this;
    }

    /** Keeps a cell's name, and "f = 8", on one line. */
    private static String unbreakable(String text) {
        return text.replace(" = ", "\u00A0=\u00A0").replaceAll("(?<=\\d), (?=\\d)", ",\u00A0");
    }
}
