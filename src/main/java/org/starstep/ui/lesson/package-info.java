/** Lessons, presenting and practice in the window. */
@NullMarked
package org.starstep.ui.lesson;

import org.jspecify.annotations.NullMarked;
