package org.starstep.render;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.starstep.explain.SearchTree.Entry;

/** Lays out trees level by level, with each subtree as near to the one before as their levels allow. */
final class TreeLayout {
    private final IdentityHashMap<Entry, double[]> places = new IdentityHashMap<>();
    private final double breadth;
    private final int levels;

    /** For each level of a subtree, its first and last place. */
    private record Outline(List<Entry> entries, List<double[]> spans) {}

    TreeLayout(List<Entry> roots) {
        Outline all = sideBySide(roots, 0);
        double first = all.spans.stream().mapToDouble(span -> span[0]).min().orElse(0);
        shift(all, -first);
        breadth = all.spans.stream().mapToDouble(span -> span[1]).max().orElse(0) + 1;
        levels = Math.max(1, all.spans.size());
    }

    private Outline sideBySide(List<Entry> siblings, int level) {
        Outline joined = new Outline(new ArrayList<>(), new ArrayList<>());
        for (Entry sibling : siblings) {
            Outline next = subtree(sibling, level);
            double gap = joined.spans.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
            for (int i = 0; i < Math.min(joined.spans.size(), next.spans.size()); i++) {
                gap = Math.max(gap, joined.spans.get(i)[1] + 1 - next.spans.get(i)[0]);
            }
            shift(next, gap);
            joined.entries.addAll(next.entries);
            for (int i = 0; i < next.spans.size(); i++) {
                if (i < joined.spans.size()) {
                    joined.spans.get(i)[1] = next.spans.get(i)[1];
                } else {
                    joined.spans.add(next.spans.get(i));
                }
            }
        }
        return joined;
    }

    private Outline subtree(Entry entry, int level) {
        Outline outline = sideBySide(entry.children(), level + 1);
        double middle = outline.spans.isEmpty()
                ? 0
                : (outline.spans.get(0)[0] + outline.spans.get(0)[1]) / 2;
        places.put(entry, new double[] {middle, level});
        outline.entries.add(entry);
        outline.spans.add(0, new double[] {middle, middle});
        return outline;
    }

    private void shift(Outline outline, double by) {
        outline.entries.forEach(entry -> place(entry)[0] += by);
        for (double[] span : outline.spans) {
            span[0] += by;
            span[1] += by;
        }
    }

    private double[] place(Entry entry) {
        return Objects.requireNonNull(places.get(entry));
    }

    List<Entry> entries() {
        return List.copyOf(places.keySet());
    }

    /** In places for one entry each. */
    double breadth() {
        return breadth;
    }

    int levels() {
        return levels;
    }

    /** The middle of an entry across the tree, from 0 to its {@link #breadth}. */
    double across(Entry entry) {
        return place(entry)[0] + 0.5;
    }

    /** The middle of an entry down the tree, from 0 to its {@link #levels}. */
    double down(Entry entry) {
        return place(entry)[1] + 0.5;
    }
}
