/** The export dialog, and the job that it starts. */
@NullMarked
package org.starstep.ui.export;

import org.jspecify.annotations.NullMarked;
