/** The one painter for the window and for exports, with its palette and surfaces. */
@NullMarked
package org.starstep.render;

import org.jspecify.annotations.NullMarked;
