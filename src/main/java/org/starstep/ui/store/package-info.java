/** What the window keeps between launches: preferences and unsaved maps. */
@NullMarked
package org.starstep.ui.store;

import org.jspecify.annotations.NullMarked;
