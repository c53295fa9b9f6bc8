package org.starstep.export;

import static org.starstep.export.Pages.BODY;
import static org.starstep.export.Pages.INK;
import static org.starstep.export.Pages.POINT;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Prose;
import org.starstep.render.Face;

/** Sets a table across the page, a strip for each row. Words wrap, and numbers shrink until they fit. */
final class TableStrips {
    private static final double BETWEEN = 10 * POINT;
    private static final double PADDING = 2.2 * POINT;

    /** A table of up to this many rows is not split, and a longer one leaves no fewer than two on a page. */
    private static final int SHORT = 12;

    private final Block.Table table;
    private final double[] widths;
    private final double size;

    TableStrips(Block.Table table, double wantedSize) {
        this.table = table;
        widths = IntStream.range(0, table.header().size())
                .mapToDouble(column -> naturalWidth(column, wantedSize))
                .toArray();
        double room = BODY.width - (widths.length - 1) * BETWEEN;
        for (double cap = room; cap > room / 4 && total() > room; cap *= 0.98) {
            for (int column = 0; column < table.textColumns(); column++) {
                widths[column] = Math.min(widths[column], cap);
            }
        }
        double shrink = Math.min(1, room / total());
        double spare = Math.max(0, room - total());
        size = wantedSize * shrink;
        // The first column has nothing to keep apart from, so it takes no spare room.
        Arrays.setAll(widths, column -> widths[column] * shrink + (column == 0 ? 0 : spare / (widths.length - 1)));
    }

    private double total() {
        return Arrays.stream(widths).sum();
    }

    private double naturalWidth(int column, double fontSize) {
        double widest = Face.BOLD.width(table.header().get(column), fontSize);
        for (List<String> row : table.rows()) {
            widest = Math.max(widest, Face.REGULAR.width(row.get(column), fontSize));
        }
        return widest + POINT;
    }

    List<Strip> strips(double gap) {
        Strip header = row(table.header().stream().map(Prose::strong).toList(), gap, true, null);
        List<Strip> strips = new ArrayList<>(List.of(header));
        int count = table.rows().size();
        for (int i = 0; i < count; i++) {
            List<Prose> cells = table.rows().get(i).stream()
                    .map(cell -> Prose.of("{}", cell))
                    .toList();
            strips.add(row(cells, 0, count <= SHORT || i == 0 || i >= count - 2, header));
        }
        return strips;
    }

    private Strip row(List<Prose> texts, double gap, boolean holdsNext, @Nullable Strip header) {
        List<Paragraph> cells = IntStream.range(0, widths.length)
                .mapToObj(column -> Paragraph.fitted(texts.get(column), size, widths[column], BODY.height / 2.0))
                .toList();
        double height = cells.stream().mapToDouble(Paragraph::height).max().orElse(0) + 2 * PADDING;
        return new Strip(gap, height, holdsNext, header, (surface, top) -> {
            double x = BODY.x;
            for (int column = 0; column < widths.length; column++) {
                Paragraph cell = cells.get(column);
                double indent = column < table.textColumns() ? 0 : widths[column] - cell.width();
                cell.draw(surface, x + indent, top + PADDING, INK.text());
                x += widths[column] + BETWEEN;
            }
            Line2D rule = new Line2D.Double(BODY.x, top + height, BODY.getMaxX(), top + height);
            surface.stroke(rule, header == null ? INK.text() : INK.line(), (header == null ? 0.7 : 0.5) * POINT, 0);
        });
    }
}
