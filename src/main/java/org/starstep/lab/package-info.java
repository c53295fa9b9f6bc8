/** Experiments on how search grows with distance, their fits, charts and reports. */
@NullMarked
package org.starstep.lab;

import org.jspecify.annotations.NullMarked;
