/** The reference that knows a maze's coming interference. */
@NullMarked
package dev.replan.maze.internal.clairvoyant;

import org.jspecify.annotations.NullMarked;
