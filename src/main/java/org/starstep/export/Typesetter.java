package org.starstep.export;

import static org.starstep.export.Pages.BODY;
import static org.starstep.export.Pages.INK;
import static org.starstep.export.Pages.POINT;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.starstep.explain.Prose;
import org.starstep.render.Face;

/** Sets the blocks of an article as strips. */
final class Typesetter {
    // In points.
    private static final double TEXT = 10;
    private static final double SMALL = 8.8;
    private static final double INDENT = 18;

    private final List<Strip> strips = new ArrayList<>();

    private Typesetter() {}

    static List<Strip> strips(Article article) {
        Typesetter setter = new Typesetter();
        setter.add(Prose.strong(article.title()), 17, 0, 0, INK.text(), true);
        if (!article.subtitle().isEmpty()) {
            setter.add(Prose.of("{}", article.subtitle()), 11, 1, 0, INK.mutedText(), true);
        }
        setter.strips.add(Strip.space(10 * POINT));
        article.blocks().forEach(setter::add);
        return setter.strips;
    }

    private void add(Block block) {
        if (block instanceof Block.Heading heading) {
            boolean section = heading.level() == 1;
            add(Prose.strong(heading.text()), section ? 13 : 10.5, section ? 16 : 10, 0, INK.text(), true);
        } else if (block instanceof Block.Text text) {
            // A paragraph that ends in a colon introduces what follows.
            add(text.prose(), TEXT, 6, 0, INK.text(), text.prose().toString().endsWith(":"));
        } else if (block instanceof Block.Lines lines) {
            for (int i = 0; i < lines.lines().size(); i++) {
                add(
                        lines.lines().get(i),
                        TEXT,
                        4,
                        INDENT,
                        INK.text(),
                        i + 1 < lines.lines().size());
            }
        } else if (block instanceof Block.Command command) {
            addCommand(command.text());
        } else if (block instanceof Block.Picture picture) {
            addPicture(picture);
        } else if (block instanceof Block.Table table) {
            boolean captioned = !table.caption().spans().isEmpty();
            if (captioned) {
                add(table.caption(), SMALL, 11, 0, INK.mutedText(), true);
            }
            strips.addAll(new TableStrips(table, SMALL * POINT).strips((captioned ? 3 : 6) * POINT));
            strips.add(Strip.space(3 * POINT));
        } else {
            // No page has room for this gap, and at the top of the next it falls away.
            strips.add(Strip.space(BODY.height));
        }
    }

    private void add(Prose prose, double size, double gap, double indent, int colour, boolean holdsNext) {
        Paragraph paragraph = Paragraph.fitted(prose, size * POINT, BODY.width - indent * POINT, BODY.height);
        strips.add(new Strip(
                gap * POINT,
                paragraph.height(),
                holdsNext,
                null,
                (surface, top) -> paragraph.draw(surface, BODY.x + indent * POINT, top, colour)));
    }

    private void addPicture(Block.Picture picture) {
        Figure figure = picture.figure();
        double scale = Math.min(
                (double) BODY.width / Math.max(Figure.FULL_WIDTH, figure.width()), 0.9 * BODY.height / figure.height());
        int width = (int) (figure.width() * scale);
        int height = (int) (figure.height() * scale);
        boolean captioned = !picture.caption().spans().isEmpty();
        strips.add(new Strip(10 * POINT, height, captioned, null, (surface, top) -> {
            Rectangle bounds = new Rectangle(BODY.x + (BODY.width - width) / 2, (int) top, width, height);
            figure.drawing().draw(surface, bounds, scale);
        }));
        if (captioned) {
            add(picture.caption(), SMALL, 4, 0, INK.mutedText(), false);
        }
    }

    private void addCommand(String command) {
        double size = SMALL * POINT;
        double padding = 7 * POINT;
        double leading = Paragraph.LEADING * size;
        List<String> lines = continued(command, (int) ((BODY.width - 2 * padding) / Face.MONO.width("m", size)));
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean last = i == lines.size() - 1;
            double above = i == 0 ? padding : 0;
            double height = above + leading + (last ? padding : 0);
            strips.add(new Strip(i == 0 ? 6 * POINT : 0, height, !last, null, (surface, top) -> {
                surface.fill(new Rectangle(BODY.x, (int) top, BODY.width, (int) height + 2), INK.background());
                surface.text(line, BODY.x + padding, top + above + size, Face.MONO, size, INK.text());
            }));
        }
    }

    /** Breaks before an option where it can. A shell drops a backslash with its line end, even inside a word. */
    private static List<String> continued(String command, int columns) {
        List<String> lines = new ArrayList<>();
        String rest = command;
        while (rest.length() > columns) {
            int option = rest.lastIndexOf(" -", columns - 2);
            int end = option > 0 ? option + 1 : columns - 1;
            lines.add(rest.substring(0, end) + "\\");
            rest = rest.substring(end);
        }
        lines.add(rest);
        return lines;
    }
}
