/** Map files: reading every format, saving, and the gallery. */
@NullMarked
package org.starstep.io;

import org.jspecify.annotations.NullMarked;
