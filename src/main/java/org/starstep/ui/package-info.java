/** The window: how it starts, its layout, and its table of commands. */
@NullMarked
package org.starstep.ui;

import org.jspecify.annotations.NullMarked;
