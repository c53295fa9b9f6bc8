package org.starstep.ui.lesson;

/** Something under a page's text that follows the search. */
interface LivePanel {
    /** Shows what the timeline is at now. */
    void update();
}
