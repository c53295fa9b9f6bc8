package org.starstep.render;

import java.awt.Rectangle;
import java.util.Arrays;

/** The pixels of a graph that is seen from afar. Java2D takes some microseconds for a line, and there may be a million. */
final class DotPlot implements Surface.RowSource {
    private static final int FRACTION_BITS = 16;

    private final Rectangle area;
    private final int[] pixels;

    DotPlot(Rectangle area, int background) {
        this.area = area;
        pixels = new int[area.width * area.height];
        Arrays.fill(pixels, background);
    }

    /** A smoothed line of one pixel's width. */
    void line(double x1, double y1, double x2, double y2, int colour) {
        if (Math.abs(x2 - x1) >= Math.abs(y2 - y1)) {
            sweep(x1 - area.x, y1 - area.y, x2 - area.x, y2 - area.y, false, colour);
        } else {
            sweep(y1 - area.y, x1 - area.x, y2 - area.y, x2 - area.x, true, colour);
        }
    }

    /** Walks along the line's longer axis u, and shares each step between the two nearest pixels on the other, v. */
    private void sweep(double u1, double v1, double u2, double v2, boolean steep, int colour) {
        int length = steep ? area.height : area.width;
        int breadth = steep ? area.width : area.height;
        int along = steep ? area.width : 1;
        int across = steep ? 1 : area.width;
        if (Math.max(v1, v2) < 0 || Math.min(v1, v2) > breadth || u1 == u2) {
            return;
        }
        double slope = (v2 - v1) / (u2 - u1);
        int first = (int) Math.max(0, Math.min(u1, u2));
        int last = (int) Math.min(length - 1, Math.max(u1, u2));
        long v = (long) ((v1 + slope * (first + 0.5 - u1) - 0.5) * (1 << FRACTION_BITS));
        long step = (long) (slope * (1 << FRACTION_BITS));
        for (int u = first; u <= last; u++, v += step) {
            long near = v >> FRACTION_BITS;
            if (near >= 0 && near + 1 < breadth) {
                int at = u * along + (int) near * across;
                int share = (int) (v >> (FRACTION_BITS - 8)) & 0xFF;
                blend(at, colour, 256 - share);
                blend(at + across, colour, share);
            }
        }
    }

    void dot(double centreX, double centreY, double radius, int colour) {
        double x = centreX - area.x;
        double y = centreY - area.y;
        int right = (int) Math.min(area.width - 1, Math.floor(x + radius));
        int bottom = (int) Math.min(area.height - 1, Math.floor(y + radius));
        for (int row = (int) Math.max(0, y - radius); row <= bottom; row++) {
            for (int column = (int) Math.max(0, x - radius); column <= right; column++) {
                double dx = column + 0.5 - x;
                double dy = row + 0.5 - y;
                int cover = (int) (256 * (radius + 0.5 - Math.sqrt(dx * dx + dy * dy)));
                blend(row * area.width + column, colour, Math.max(0, Math.min(256, cover)));
            }
        }
    }

    private void blend(int at, int colour, int share) {
        int under = pixels[at];
        int redBlue = ((colour & 0xFF00FF) * share + (under & 0xFF00FF) * (256 - share)) >>> 8;
        int green = ((colour & 0xFF00) * share + (under & 0xFF00) * (256 - share)) >>> 8;
        pixels[at] = 0xFF000000 | (redBlue & 0xFF00FF) | (green & 0xFF00);
    }

    @Override
    public void row(int y, int[] into, int offset) {
        System.arraycopy(pixels, y * area.width, into, offset, area.width);
    }
}
