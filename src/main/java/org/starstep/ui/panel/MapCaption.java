package org.starstep.ui.panel;

import java.math.BigDecimal;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.OpenMap;

/** The map's title and note, and the list of queries when a {@code .scen} file is open. */
public final class MapCaption extends HBox {
    private static final int LONGEST_TITLE = 80;
    private static final int LONGEST_NOTE = 260;

    private final Document document;
    private final ProseView text = new ProseView("caption-text");
    private final ComboBox<ScenQuery> queries = Parts.named(new ComboBox<>(), "query", "Query");
    private List<ScenQuery> listed = List.of();

    public MapCaption(Document document) {
        this.document = document;
        getStyleClass().add("map-caption");
        text.setId("caption");
        HBox.setHgrow(text, Priority.ALWAYS);
        queries.setPromptText("Pick a query");
        queries.setMinWidth(USE_PREF_SIZE);
        queries.setVisibleRowCount(16);
        queries.setConverter(Parts.naming(this::describe));
        queries.valueProperty().addListener((property, before, now) -> {
            if (now != null) {
                document.edit("Pick query", Edits.moveEnds(document.scenario(), now.start(), now.goal()));
            }
        });
        getChildren().addAll(text, queries);
        document.mapProperty().subscribe(this::show);
    }

    private void show(OpenMap map) {
        Scenario scenario = map.scenario();
        String size = scenario.isGraph()
                ? Words.counted(scenario.graph().nodeCount(), "node") + ", "
                        + Words.counted(scenario.graph().edges().size(), "edge")
                : scenario.grid().width() + " × " + scenario.grid().height();
        text.show(Prose.of(
                "{}   {}",
                Prose.strong(shortened(map.name(), LONGEST_TITLE)),
                scenario.note().isEmpty()
                        ? size
                        : (map.hasLeftItsNote() ? "Before your changes: " : "")
                                + shortened(scenario.note(), LONGEST_NOTE)));
        if (!listed.equals(map.source().queries())) {
            listed = map.source().queries();
            queries.setValue(null);
            queries.getItems().setAll(listed);
        }
        Parts.setShown(queries, !listed.isEmpty());
        ScenQuery picked = queries.getValue();
        if (picked == null || !picked.joins(scenario)) {
            queries.setValue(listed.stream()
                    .filter(query -> query.joins(scenario))
                    .findFirst()
                    .orElse(null));
        }
    }

    private String describe(ScenQuery query) {
        Scenario scenario = document.scenario();
        String length = Cost.format(Cost.of(BigDecimal.valueOf(Math.min(query.length(), 1e9))));
        return scenario.name(query.start()) + " to " + scenario.name(query.goal()) + " · length " + length;
    }

    private static String shortened(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "…";
    }
}
