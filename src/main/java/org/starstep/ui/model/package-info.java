/** The window's state, free of controls: the open map, its search, the timeline and background work. */
@NullMarked
package org.starstep.ui.model;

import org.jspecify.annotations.NullMarked;
