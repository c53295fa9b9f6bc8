/** Practice, and the dialogs for worksheets and marking. */
@NullMarked
package org.starstep.ui.exercise;

import org.jspecify.annotations.NullMarked;
