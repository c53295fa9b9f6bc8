/** Narration and pseudocode, worked out from a recording. */
@NullMarked
package org.starstep.explain;

import org.jspecify.annotations.NullMarked;
