/** Recording a search, and seeking through the recording. */
@NullMarked
package org.starstep.trace;

import org.jspecify.annotations.NullMarked;
