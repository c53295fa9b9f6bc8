package org.starstep.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;
import org.starstep.render.Face;
import org.starstep.render.Java2dSurface;
import org.starstep.render.Surface;

/** A surface on a PDF page or stamp whose y axis points down. Its text can be searched and copied. */
record PdfSurface(PdfParts parts, PDPageContentStream content) implements Surface, Outlines.Pen {
    @Override
    public void fill(Shape shape, int colour) {
        painted(colour, () -> {
            Outlines.trace(shape, this);
            content.fill();
        });
    }

    @Override
    public void stroke(Shape shape, int colour, double width, double dash) {
        painted(colour, () -> {
            content.setStrokingColor(new Color(colour));
            content.setLineWidth((float) width);
            content.setLineJoinStyle(BasicStroke.JOIN_ROUND);
            if (dash == 0) {
                content.setLineCapStyle(BasicStroke.CAP_ROUND);
            } else {
                float inked = (float) (dash * Java2dSurface.DASH_SHARE);
                content.setLineDashPattern(new float[] {inked, (float) dash - inked}, 0);
            }
            Outlines.trace(shape, this);
            content.stroke();
        });
    }

    @Override
    public void letters(String text, double x, double baseline, Face face, double size, int colour) {
        painted(colour, () -> {
            content.beginText();
            content.setFont(parts.font(face), (float) size);
            content.setTextMatrix(new Matrix(1, 0, 0, -1, (float) x, (float) baseline));
            content.showText(text);
            content.endText();
        });
    }

    @Override
    public void stamp(Object key, int x, int y, int side, Consumer<Surface> drawing) {
        isolated(() -> {
            content.transform(Matrix.getTranslateInstance(x, y));
            content.drawForm(parts.stamp(key, side, drawing));
        });
    }

    @Override
    public void raster(Rectangle area, RowSource rows) {
        Matrix place = new Matrix(area.width, 0, 0, -area.height, area.x, area.y + area.height);
        Uncheck.run(() -> content.drawImage(parts.image(Outlines.image(area, rows)), place));
    }

    @Override
    public void clipped(Rectangle area, Runnable drawing) {
        isolated(() -> {
            content.addRect(area.x, area.y, area.width, area.height);
            content.clip();
            drawing.run();
        });
    }

    @Override
    public void move(float x, float y) {
        Uncheck.run(() -> content.moveTo(x, y));
    }

    @Override
    public void line(float x, float y) {
        Uncheck.run(() -> content.lineTo(x, y));
    }

    @Override
    public void curve(float[] p) {
        Uncheck.run(() -> content.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]));
    }

    @Override
    public void close() {
        Uncheck.run(content::closePath);
    }

    private void painted(int colour, IORunnable painting) {
        isolated(() -> {
            content.setNonStrokingColor(new Color(colour));
            float opacity = (float) Outlines.opacity(colour);
            if (opacity < 1) {
                PDExtendedGraphicsState state = new PDExtendedGraphicsState();
                state.setNonStrokingAlphaConstant(opacity);
                state.setStrokingAlphaConstant(opacity);
                content.setGraphicsStateParameters(state);
            }
            painting.run();
        });
    }

    private void isolated(IORunnable drawing) {
        Uncheck.run(() -> {
            content.saveGraphicsState();
            drawing.run();
            content.restoreGraphicsState();
        });
    }
}
