/** Facts about a whole graph, such as true distances. */
@NullMarked
package org.starstep.analysis;

import org.jspecify.annotations.NullMarked;
