/** The search space: numbered nodes, edges and exact costs. */
@NullMarked
package org.starstep.graph;

import org.jspecify.annotations.NullMarked;
