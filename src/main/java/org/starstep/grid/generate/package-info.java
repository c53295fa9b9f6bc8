/** Seeded generators of maps. */
@NullMarked
package org.starstep.grid.generate;

import org.jspecify.annotations.NullMarked;
