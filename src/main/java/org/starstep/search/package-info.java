/** The frontier, the event stream and the algorithms that run on any graph. */
@NullMarked
package org.starstep.search;

import org.jspecify.annotations.NullMarked;
