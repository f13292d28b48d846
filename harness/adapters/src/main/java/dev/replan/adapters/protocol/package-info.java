/** The lines of JSON through which a program acts in an episode. See docs/protocol.md. */
@NullMarked
package dev.replan.adapters.protocol;

import org.jspecify.annotations.NullMarked;
