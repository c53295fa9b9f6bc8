/** Lessons, practice, worksheets and marking. */
@NullMarked
package org.starstep.lesson;

import org.jspecify.annotations.NullMarked;
