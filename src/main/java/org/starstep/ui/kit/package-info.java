/** Small parts that all views share: commands, themes, dialogs and styled text. */
@NullMarked
package org.starstep.ui.kit;

import org.jspecify.annotations.NullMarked;
