package org.starstep.ui.lesson;

import static org.starstep.lesson.Lesson.children;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.apache.commons.lang3.ArrayUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.renderer.text.TextContentRenderer;
import org.starstep.lab.Preset;
import org.starstep.lesson.Lessons;
import org.starstep.lesson.Tex;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;

/** Turns a page's Markdown into text and formulas. */
record MarkdownView(Look look, Consumer<Preset> openLab) {
    /** The size of a page's text in ems, as the stylesheet has it. */
    private static final double TEXT_SIZE = 1.15;

    VBox blocks(List<org.commonmark.node.Node> blocks, String style) {
        VBox box = Parts.styled(new VBox(), style);
        blocks.forEach(block -> box.getChildren().add(block(block)));
        return box;
    }

    private Node block(org.commonmark.node.Node block) {
        if (block instanceof ListBlock list) {
            return list(list);
        } else if (block instanceof BlockQuote) {
            return blocks(children(block), "statement");
        } else if (block instanceof TableBlock) {
            return table(block);
        } else if (block instanceof FencedCodeBlock code) {
            return Parts.paragraph(code.getLiteral().stripTrailing(), "verbatim");
        } else if (block instanceof IndentedCodeBlock code) {
            return Parts.paragraph(code.getLiteral().stripTrailing(), "verbatim");
        } else if (block instanceof ThematicBreak) {
            return new Separator();
        } else if (block.getFirstChild() instanceof Tex tex && tex.isDisplay() && tex.getNext() == null) {
            return Parts.styled(new StackPane(formula(tex)), "display");
        }
        return block instanceof Heading ? flow(block, "strong") : flow(block);
    }

    private Node list(ListBlock list) {
        VBox items = Parts.styled(new VBox(), "items");
        int number =
                list instanceof OrderedList ordered ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) : 0;
        for (org.commonmark.node.Node item : children(list)) {
            VBox body = blocks(children(item), "items");
            HBox.setHgrow(body, Priority.ALWAYS);
            body.setPrefWidth(0);
            items.getChildren()
                    .add(new HBox(Parts.label(list instanceof OrderedList ? number++ + "." : "•", "bullet"), body));
        }
        return items;
    }

    private Node table(org.commonmark.node.Node table) {
        GridPane grid = Parts.styled(new GridPane(), "page-table");
        List<org.commonmark.node.Node> rows = children(table).stream()
                .flatMap(section -> children(section).stream())
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            List<org.commonmark.node.Node> cells = children(rows.get(row));
            for (int column = 0; column < cells.size(); column++) {
                TextFlow cell =
                        row == 0 ? Parts.styled(flow(cells.get(column), "faint"), "head") : flow(cells.get(column));
                if (((TableCell) cells.get(column)).getAlignment() == TableCell.Alignment.RIGHT) {
                    cell.getStyleClass().add("number");
                    cell.setMinWidth(Region.USE_PREF_SIZE);
                }
                GridPane.setHgrow(cell, Priority.ALWAYS);
                grid.add(cell, column, row);
            }
        }
        return grid;
    }

    private TextFlow flow(org.commonmark.node.Node parent, String... styles) {
        TextFlow flow = Parts.styled(new TextFlow(), "prose");
        addInside(parent, flow.getChildren(), styles);
        return flow;
    }

    private void addInside(org.commonmark.node.Node parent, List<Node> to, String... styles) {
        for (org.commonmark.node.Node node : children(parent)) {
            if (node instanceof org.commonmark.node.Text text) {
                to.add(Parts.styled(
                        new Text(text.getLiteral().replaceAll("(?<=\\d), (?=\\d+\\))", ",\u00A0")), styles));
            } else if (node instanceof Tex tex) {
                to.add(formula(tex));
            } else if (node instanceof Code code) {
                to.add(Parts.styled(new Text(code.getLiteral()), "typed"));
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                to.add(new Text(node instanceof SoftLineBreak ? " " : "\n"));
            } else if (node instanceof Link link) {
                addLink(link, to, styles);
            } else {
                addInside(node, to, ArrayUtils.add(styles, node instanceof StrongEmphasis ? "strong" : "emphasis"));
            }
        }
    }

    /** Only a link to the lab can be followed. Any other shows its address. */
    private void addLink(Link link, List<Node> to, String... styles) {
        Optional<Preset> experiment = Lessons.experiment(link.getDestination());
        if (experiment.isPresent()) {
            Hyperlink button = new Hyperlink(children(link).stream()
                    .map(TextContentRenderer.builder().build()::render)
                    .collect(Collectors.joining()));
            button.setOnAction(event -> openLab.accept(experiment.get()));
            to.add(button);
            return;
        }
        addInside(link, to, styles);
        if (!(link.getFirstChild() instanceof org.commonmark.node.Text text
                && text.getLiteral().equals(link.getDestination()))) {
            to.add(Parts.styled(new Text(" (" + link.getDestination() + ")"), "faint"));
        }
    }

    private Node formula(Tex tex) {
        return new FormulaView(tex, look.em() * TEXT_SIZE);
    }
}
