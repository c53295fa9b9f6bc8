/** Grids, the moves on them and their distance heuristics. */
@NullMarked
package org.starstep.grid;

import org.jspecify.annotations.NullMarked;
