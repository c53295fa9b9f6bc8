package org.starstep.ui.dialog;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;

/** Offers maps as cards with a thumbnail: the gallery, and the unsaved maps. */
public final class MapChooser {
    private static final int COLUMNS = 4;
    private static final double CARD_WIDTH = 236;

    /**
     * One map on offer.
     *
     * @param discard deletes it and tells whether it did; null for a map that stays
     */
    public record Card(
            String title,
            String text,
            Callable<Scenario> map,
            Runnable open,
            @Nullable BooleanSupplier discard) {}

    private final Dialogs dialogs;
    private final GridPane grid = Parts.styled(new GridPane(), "cards");
    private final Dialog<ButtonType> dialog;

    private MapChooser(Dialogs dialogs, String title, boolean scrolls) {
        this.dialogs = dialogs;
        ScrollPane scroll = Parts.styled(new ScrollPane(grid), "chooser", scrolls ? "long" : "short");
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        dialog = dialogs.create(title, scroll, Dialogs.CLOSE);
        // Tab may move the focus to a card that is out of view.
        scroll.getScene().focusOwnerProperty().addListener((property, before, now) -> {
            Integer row = now == null || now.getParent() == null ? null : GridPane.getRowIndex(now.getParent());
            if (row != null && now != null && now.isFocusVisible()) {
                scroll.setVvalue((double) row / Math.max(1, grid.getRowCount() - 1));
            }
        });
    }

    public static void show(Dialogs dialogs, String title, List<Card> cards, String ifNone) {
        MapChooser chooser = new MapChooser(dialogs, title, cards.size() > 2 * COLUMNS);
        for (int i = 0; i < cards.size(); i++) {
            chooser.grid.add(chooser.view(cards.get(i)), i % COLUMNS, i / COLUMNS);
        }
        if (cards.isEmpty()) {
            chooser.grid.add(Parts.label(ifNone, "muted"), 0, 0);
        }
        chooser.dialog.show();
    }

    private Node view(Card card) {
        Thumbnail thumbnail = new Thumbnail(dialogs.look(), CARD_WIDTH, 140);
        thumbnail.show(card.map);

        VBox face = Parts.styled(
                new VBox(thumbnail, Parts.label(card.title, "section-title"), Parts.paragraph(card.text, "muted")),
                "card-face");
        Button open = Parts.styled(new Button(), "map-card");
        // A button sizes itself for a graphic of one line, so it lies behind the face and not around it.
        open.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        open.setAccessibleText(card.title + ". " + card.text);
        open.setOnAction(event -> {
            dialog.close();
            card.open.run();
        });
        face.setMouseTransparent(true);
        GridPane box = new GridPane();
        box.add(open, 0, 0);
        box.add(face, 0, 0);
        face.setPrefWidth(thumbnail.getPrefWidth() + 16);
        GridPane.setVgrow(open, Priority.ALWAYS);
        BooleanSupplier discard = card.discard;
        if (discard != null) {
            Button button = Parts.styled(new Button("Discard…"), "discard");
            button.setAccessibleText("Discard " + card.title);
            button.setOnAction(event -> box.setVisible(!discard.getAsBoolean()));
            box.add(button, 0, 1);
        }
        return box;
    }
}
