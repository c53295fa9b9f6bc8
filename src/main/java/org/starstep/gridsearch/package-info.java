/** The algorithms that need a grid, Jump Point Search and HPA*, and a robot's sensor. */
@NullMarked
package org.starstep.gridsearch;

import org.jspecify.annotations.NullMarked;
