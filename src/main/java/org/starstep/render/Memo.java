package org.starstep.render;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** Remembers what was last worked out for a few large values, which are told apart by identity because that is quick. */
final class Memo<V> {
    private static final int KEPT = 4;

    private record Entry<V>(Object subject, Object details, V value) {}

    private final Deque<Entry<V>> entries = new ArrayDeque<>();

    @SuppressWarnings("ReferenceEquality")
    synchronized V get(Object subject, Object details, Supplier<V> work) {
        for (Entry<V> entry : entries) {
            if (entry.subject == subject && entry.details.equals(details)) {
                return entry.value;
            }
        }
        V value = work.get();
        entries.addFirst(new Entry<>(subject, details, value));
        if (entries.size() > KEPT) {
            entries.removeLast();
        }
        return value;
    }
}
