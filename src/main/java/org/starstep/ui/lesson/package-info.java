/** Lessons and presenting in the window. */
@NullMarked
package org.starstep.ui.lesson;

import org.jspecify.annotations.NullMarked;
