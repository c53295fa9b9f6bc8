package org.starstep.ui.model;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The message that the window shows over the map, if there is one. A new one takes the place of the last. */
public final class Notices {
    /** Something that the user can do about a notice. */
    public record Offer(String label, Runnable action) {}

    /** How much attention a notice needs. */
    public enum Weight {
        /** It goes away by itself. */
        BRIEF,
        /** It stays until it is closed or the map is edited. */
        LASTING,
        /** It stays until it is closed. */
        PROBLEM
    }

    /** One message. */
    public record Notice(
            String text, Weight weight, @Nullable Offer offer) {}

    private final ObjectProperty<@Nullable Notice> current = new SimpleObjectProperty<>();

    public ObservableValue<@Nullable Notice> current() {
        return current;
    }

    public void confirm(String text) {
        current.set(new Notice(text, Weight.BRIEF, null));
    }

    public void tell(String text, @Nullable Offer offer) {
        current.set(new Notice(text, Weight.LASTING, offer));
    }

    public void problem(String text) {
        problem(text, null);
    }

    public void problem(String text, @Nullable Offer offer) {
        current.set(new Notice(text, Weight.PROBLEM, offer));
    }

    public void dismiss() {
        current.set(null);
    }

    /** Takes down a notice whose offer was about the map as it then was. */
    void mapChanged() {
        Notice notice = current.get();
        if (notice != null && notice.weight == Weight.LASTING) {
            dismiss();
        }
    }
}
