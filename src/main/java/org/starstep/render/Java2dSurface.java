package org.starstep.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;

/** A surface on any Java2D target. */
public class Java2dSurface implements Surface {
    /** The share of a dash with its gap that is inked. */
    public static final float DASH_SHARE = 0.6f;

    protected final Graphics2D graphics;

    public Java2dSurface(Graphics2D graphics) {
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    @Override
    public void fill(Shape shape, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, int colour, double width, double dash) {
        graphics.setColor(new Color(colour, true));
        float[] dashes = {(float) dash * DASH_SHARE, (float) dash * (1 - DASH_SHARE)};
        graphics.setStroke(
                dash == 0
                        ? new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                        : new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.draw(shape);
    }

    @Override
    public void letters(String text, double x, double baseline, Face face, double size, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setFont(face.font().deriveFont((float) size));
        graphics.drawString(text, (float) x, (float) baseline);
    }

    @Override
    public void stamp(Object key, int x, int y, int side, Consumer<Surface> drawing) {
        graphics.translate(x, y);
        drawing.accept(this);
        graphics.translate(-x, -y);
    }

    @Override
    public void raster(Rectangle area, RowSource rows) {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = pixelsOf(image);
        for (int y = 0; y < area.height; y++) {
            rows.row(y, pixels, y * area.width);
        }
        graphics.drawImage(image, area.x, area.y, null);
    }

    @Override
    public void clipped(Rectangle area, Runnable drawing) {
        Shape outer = graphics.getClip();
        graphics.clip(area);
        drawing.run();
        graphics.setClip(outer);
    }
}
