package org.starstep.search;

/** What an event does to its node, and why. */
public enum Change {
    /** The node is reached for the first time and enters the open set. */
    OPENED,
    /** An open node gets a smaller g and a new parent. */
    IMPROVED,
    /** A closed node gets a smaller g and goes back to the open set. */
    REOPENED,
    /** The node is taken from the open set, and this step is about it. */
    CURRENT,
    /** The current node joins the closed set. */
    CLOSED,
    /** The node is on the path that was found. These events come in order from start to goal. */
    PATH,
    /** The node enters the open set although it has got no cheaper, as after an edit. */
    QUEUED,
    /** The node stays open, and has got no cheaper. */
    UPDATED,
    /** The node is closed without being expanded. */
    SETTLED,
    /** The search no longer knows a way to the node. */
    FORGOTTEN,
    /** A channel that holds only a value gets a new one. */
    SET
}
