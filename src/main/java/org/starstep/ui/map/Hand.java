package org.starstep.ui.map;

import javafx.scene.input.MouseEvent;

/** What the primary button does on one kind of map. */
interface Hand {
    /** Returns false if it has no use for the press, which then pans the view. */
    boolean press(MouseEvent event);

    void drag(MouseEvent event);

    void release(MouseEvent event);

    /** Gives up what it holds, and edits no further. */
    void cancel();

    /** The pointer moves with no button down. */
    void point(MouseEvent event);
}
