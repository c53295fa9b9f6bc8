/**
 * Pictures, animations and tables of a recorded search. A {@code Film} says what each frame draws on a surface, a writer
 * turns any film into files, and {@link org.starstep.export.Export} joins the two.
 */
@NullMarked
package org.starstep.export;

import org.jspecify.annotations.NullMarked;
