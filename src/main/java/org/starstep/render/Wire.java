package org.starstep.render;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;

/** The line of an edge, from the rim of one card to the rim of another. */
record Wire(CubicCurve2D curve) {
    private static final int SAMPLES = 24;
    private static final int HALVINGS = 14;

    /** A line whose middle lies some pixels to the left of the straight one. */
    static Wire between(Rectangle2D from, Rectangle2D to, double bend) {
        double dx = to.getCenterX() - from.getCenterX();
        double dy = to.getCenterY() - from.getCenterY();
        double side = bend * 4 / 3 / Math.max(1e-9, Math.hypot(dx, dy));
        Wire whole = new Wire(new CubicCurve2D.Double(
                from.getCenterX(),
                from.getCenterY(),
                from.getCenterX() + dx / 3 + side * dy,
                from.getCenterY() + dy / 3 - side * dx,
                to.getCenterX() - dx / 3 + side * dy,
                to.getCenterY() - dy / 3 - side * dx,
                to.getCenterX(),
                to.getCenterY()));
        double first = whole.leaves(from, 0, 1);
        return whole.part(first, Math.max(first, whole.leaves(to, 1, 0)));
    }

    /** A loop above a card (1) or below it (-1), which reaches out by some pixels. */
    static Wire loop(Rectangle2D card, double reach, int up) {
        double x = card.getCenterX();
        double rim = up > 0 ? card.getMinY() : card.getMaxY();
        double far = rim - up * reach * 4 / 3;
        return new Wire(new CubicCurve2D.Double(
                x - 0.3 * reach, rim, x - 1.2 * reach, far, x + 1.2 * reach, far, x + 0.3 * reach, rim));
    }

    private double leaves(Rectangle2D card, double inside, double outside) {
        double in = inside;
        double out = outside;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (in + out) / 2;
            if (card.contains(at(middle))) {
                in = middle;
            } else {
                out = middle;
            }
        }
        return out;
    }

    /** The point at a share of the way. */
    Point2D at(double t) {
        return blossom(t, t, t);
    }

    private Wire part(double from, double to) {
        CubicCurve2D part = new CubicCurve2D.Double();
        part.setCurve(at(from), blossom(from, from, to), blossom(from, to, to), at(to));
        return new Wire(part);
    }

    private Point2D blossom(double a, double b, double c) {
        double first = (1 - a) * (1 - b) * (1 - c);
        double second = a * (1 - b) * (1 - c) + (1 - a) * b * (1 - c) + (1 - a) * (1 - b) * c;
        double last = a * b * c;
        double third = 1 - first - second - last;
        return new Point2D.Double(
                first * curve.getX1() + second * curve.getCtrlX1() + third * curve.getCtrlX2() + last * curve.getX2(),
                first * curve.getY1() + second * curve.getCtrlY1() + third * curve.getCtrlY2() + last * curve.getY2());
    }

    Wire reversed() {
        return part(1, 0);
    }

    double span() {
        return Math.max(1e-9, curve.getP1().distance(at(0.5)) + at(0.5).distance(curve.getP2()));
    }

    boolean crosses(Rectangle2D box) {
        return reaches(box) && IntStream.range(0, SAMPLES).anyMatch(i -> box.intersectsLine(piece(i)));
    }

    private boolean reaches(Rectangle2D box) {
        Rectangle2D all = curve.getBounds2D();
        return all.getMaxX() >= box.getMinX()
                && all.getMinX() <= box.getMaxX()
                && all.getMaxY() >= box.getMinY()
                && all.getMinY() <= box.getMaxY();
    }

    double distance(Point2D point) {
        return IntStream.range(0, SAMPLES)
                .mapToDouble(i -> piece(i).ptSegDist(point))
                .min()
                .orElseThrow();
    }

    private Line2D piece(int index) {
        return new Line2D.Double(at((double) index / SAMPLES), at((index + 1.0) / SAMPLES));
    }

    /** The line up to the base of an arrowhead of some length. */
    Shape shaft(double head) {
        return part(0, Math.max(0, 1 - 0.7 * head / span())).curve;
    }

    /** An arrowhead of some length at the end. */
    Shape head(double length) {
        Path2D head = new Path2D.Double();
        head.moveTo(0, 0);
        head.lineTo(-length, 0.42 * length);
        head.lineTo(-0.82 * length, 0);
        head.lineTo(-length, -0.42 * length);
        head.closePath();
        Point2D base = at(Math.max(0, 1 - length / span()));
        AffineTransform place = AffineTransform.getTranslateInstance(curve.getX2(), curve.getY2());
        place.rotate(curve.getX2() - base.getX(), curve.getY2() - base.getY());
        return place.createTransformedShape(head);
    }
}
