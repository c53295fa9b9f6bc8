/** Searches that students do by hand: practice, worksheets and marking. */
@NullMarked
package org.starstep.lesson.exercise;

import org.jspecify.annotations.NullMarked;
