package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.SearchTree;
import org.starstep.explain.SearchTree.Entry;
import org.starstep.explain.SearchTree.State;

/** Paints the search tree beside the map. It is laid out whole, so that nothing moves as it grows. */
public final class TreePainter {
    private static final Memo<SearchTree> TREES = new Memo<>();
    private static final Memo<TreeLayout> LAYOUTS = new Memo<>();
    private static final double SHARE = 0.45;

    // In points.
    private static final double HEADING = 34;
    private static final double MARGIN = 12;
    private static final double LARGEST_TYPE = 22;
    private static final double LEAST_TYPE = 6.5;
    private static final double LEAST_FULL = 11.5;

    /** One way to set the tree. Lengths are in ems. */
    private record Style(boolean downwards, boolean full, boolean twoLines, double width, double height) {
        double across() {
            return downwards ? width + 0.45 : height + 0.3;
        }

        double down() {
            return downwards ? height + 1.1 : width + 1.3;
        }
    }

    private final MapPicture picture;
    private final Playhead playhead;
    private final Rectangle bounds;
    private final Rectangle area;
    private final double scale;
    private final SearchTree.Forest forest;
    private final TreeLayout layout;
    private final Style style;
    private final double type;

    public TreePainter(MapPicture picture, Playhead playhead, Rectangle bounds, double scale) {
        this.picture = picture;
        this.playhead = playhead;
        this.bounds = bounds;
        this.scale = scale;
        area = new Rectangle(bounds);
        area.grow((int) (-MARGIN * scale), (int) (-MARGIN * scale));
        area.y += (int) ((HEADING - MARGIN) * scale);
        area.height -= (int) ((HEADING - MARGIN) * scale);
        forest = TREES.get(
                        playhead.recording().trace(),
                        playhead.recording().round(),
                        () -> new SearchTree(playhead.recording()))
                .at(playhead);
        layout = LAYOUTS.get(forest, "", () -> new TreeLayout(forest.roots()));
        Style full = largest(true);
        style = typeSize(full) >= LEAST_FULL * scale ? full : largest(false);
        type = typeSize(style);
    }

    /** The part of some bounds that is left to the map when the tree stands beside it. */
    public static Rectangle mapPart(Rectangle bounds) {
        return new Rectangle(bounds.x, bounds.y, bounds.width - (int) (SHARE * bounds.width), bounds.height);
    }

    public static Rectangle treePart(Rectangle bounds) {
        int left = mapPart(bounds).width;
        return new Rectangle(bounds.x + left, bounds.y, bounds.width - left, bounds.height);
    }

    private Style largest(boolean full) {
        double name = 1;
        double values = 0;
        for (Entry entry : layout.entries()) {
            name = Math.max(name, Face.BOLD.width(name(entry), 1));
            values = Math.max(values, Face.width(values(entry, full), CardDetail.BRIEF.valueSize));
        }
        double stacked = Math.max(name, values) + 0.8;
        double height = values == 0 ? 1.7 : 2.7;
        return Stream.of(
                        new Style(true, full, true, stacked, height),
                        new Style(false, full, true, stacked, height),
                        new Style(true, full, false, name + values + 1.3, 1.6),
                        new Style(false, full, false, name + values + 1.3, 1.6))
                // Textbooks grow it downwards, which is worth slightly smaller type.
                .max(Comparator.comparingDouble(tried -> typeSize(tried) * (tried.downwards ? 1.2 : 1)))
                .orElseThrow();
    }

    private double typeSize(Style tried) {
        double across = layout.breadth() * tried.across();
        double down = layout.levels() * tried.down();
        return Math.min(
                LARGEST_TYPE * scale,
                tried.downwards
                        ? Math.min(area.width / across, area.height / down)
                        : Math.min(area.width / down, area.height / across));
    }

    private String name(Entry entry) {
        return CardDetail.shortened(playhead.recording().name(entry.node()));
    }

    private Prose values(Entry entry, boolean full) {
        return picture.values() ? entry.values(playhead, full) : Prose.EMPTY;
    }

    private Rectangle2D box(Entry entry) {
        double roomAcross = style.downwards ? area.width : area.height;
        double roomDown = style.downwards ? area.height : area.width;
        double pitchAcross = Math.min(roomAcross / layout.breadth(), 1.4 * style.across() * type);
        double pitchDown = Math.min(roomDown / layout.levels(), 1.9 * style.down() * type);
        double across = roomAcross / 2 + (layout.across(entry) - layout.breadth() / 2) * pitchAcross;
        double down = roomDown / 2 + (layout.down(entry) - layout.levels() / 2.0) * pitchDown;
        double width = style.width * type;
        double height = style.height * type;
        return new Rectangle2D.Double(
                area.x + (style.downwards ? across : down) - width / 2,
                area.y + (style.downwards ? down : across) - height / 2,
                width,
                height);
    }

    /** The node whose entry is at a point. */
    public Optional<Integer> nodeAt(double x, double y) {
        return layout.entries().stream()
                .filter(entry ->
                        entry.state(playhead) != State.NOT_YET && box(entry).contains(x, y))
                .map(Entry::node)
                .findFirst();
    }

    public void paint(Surface surface) {
        Palette palette = picture.palette();
        surface.fill(bounds, palette.background());
        surface.fill(new Rectangle(bounds.x, area.y, (int) Math.max(1, scale), area.height), palette.line());
        String remark = forest.isCutShort(playhead) ? "its first " + SearchTree.MOST_ENTRIES + " entries" : "";
        Prose heading = Prose.of("{}  {}", Prose.strong("Search tree"), remark);
        surface.prose(
                heading, area.x + 4 * scale, bounds.y + 0.7 * HEADING * scale, 14.5 * scale, palette.cellDetail());
        surface.clipped(bounds, () -> forest.roots().forEach(root -> paint(surface, root)));
    }

    private void paint(Surface surface, Entry entry) {
        State state = entry.state(playhead);
        if (state == State.NOT_YET) {
            return;
        }
        Rectangle2D box = box(entry);
        for (Entry child : entry.children()) {
            paintBranch(surface, box, child);
            paint(surface, child);
        }
        Palette palette = picture.palette();
        CellLook look = switch (state) {
            case OPEN -> CellLook.OPEN;
            case CURRENT -> CellLook.CURRENT;
            case EXPANDED -> CellLook.CLOSED;
            case PATH -> CellLook.PATH;
            case OUTDATED, NOT_YET -> CellLook.FREE;
        };
        surface.fill(CardPainter.rounded(box, 0, 0.8 * type), look.fill(palette, 1));
        CardPainter.paintRim(surface, box, look, 0.8 * type, palette);
        if (Integer.valueOf(entry.node()).equals(picture.pointed())) {
            surface.stroke(CardPainter.rounded(box, 2 * scale, 0.8 * type), palette.accent(), 2 * scale, 0);
        }
        int colour = state == State.CURRENT
                ? palette.onCurrent()
                : state == State.OUTDATED ? palette.mutedText() : palette.text();
        if (state == State.OUTDATED) {
            double inset = 0.2 * type;
            Line2D strike = new Line2D.Double(
                    box.getMinX() + inset, box.getMaxY() - inset, box.getMaxX() - inset, box.getMinY() + inset);
            surface.stroke(
                    strike, Palette.mix(palette.surface(), palette.warning(), 0.55), Math.max(scale, 0.07 * type), 0);
        }
        if (type >= LEAST_TYPE * scale) {
            paintText(surface, entry, box, colour);
        }
    }

    private void paintBranch(Surface surface, Rectangle2D from, Entry child) {
        State state = child.state(playhead);
        if (state == State.NOT_YET) {
            return;
        }
        Rectangle2D to = box(child);
        Line2D branch = style.downwards
                ? new Line2D.Double(from.getCenterX(), from.getMaxY(), to.getCenterX(), to.getMinY())
                : new Line2D.Double(from.getMaxX(), from.getCenterY(), to.getMinX(), to.getCenterY());
        Palette palette = picture.palette();
        boolean onPath = state == State.PATH || (state == State.CURRENT && playhead.showsOutcome());
        int colour = onPath
                ? palette.pathLine()
                : state == State.OUTDATED ? palette.mutedText() : EdgeLooks.treeColour(palette);
        double width = Math.max(scale, type * (onPath ? 0.2 : 0.09));
        surface.stroke(branch, colour, width, state == State.OUTDATED ? 4 * width : 0);
    }

    private void paintText(Surface surface, Entry entry, Rectangle2D box, int colour) {
        Prose values = values(entry, style.full);
        double size = CardDetail.BRIEF.valueSize * type;
        double width = Face.width(values, size);
        double middle = box.getCenterY();
        if (style.twoLines) {
            surface.centredText(
                    name(entry), box.getCenterX(), middle - (width == 0 ? 0 : 0.55 * type), Face.BOLD, type, colour);
            surface.prose(values, box.getCenterX() - width / 2, middle + 0.93 * type, size, colour);
        } else {
            double baseline = middle + type * Face.CAP_HEIGHT / 2;
            surface.text(name(entry), box.getX() + 0.42 * type, baseline, Face.BOLD, type, colour);
            surface.prose(values, box.getMaxX() - 0.42 * type - width, baseline, size, colour);
        }
    }
}
