/** The canvas, and editing on it with the pointer and the keyboard. */
@NullMarked
package org.starstep.ui.map;

import org.jspecify.annotations.NullMarked;
