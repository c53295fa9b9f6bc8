/** The entry point. */
@NullMarked
package org.starstep;

import org.jspecify.annotations.NullMarked;
