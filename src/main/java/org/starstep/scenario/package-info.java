/** A map with its ends and settings as one value, and the ways to run it. */
@NullMarked
package org.starstep.scenario;

import org.jspecify.annotations.NullMarked;
