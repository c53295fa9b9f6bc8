/** The panels around the canvas. */
@NullMarked
package org.starstep.ui.panel;

import org.jspecify.annotations.NullMarked;
