/** The lab's window. */
@NullMarked
package org.starstep.ui.lab;

import org.jspecify.annotations.NullMarked;
