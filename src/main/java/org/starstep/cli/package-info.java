/** The command line. It needs no display. */
@NullMarked
package org.starstep.cli;

import org.jspecify.annotations.NullMarked;
