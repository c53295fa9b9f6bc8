/** The dialogs for making and choosing maps. */
@NullMarked
package org.starstep.ui.dialog;

import org.jspecify.annotations.NullMarked;
