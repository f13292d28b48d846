/** The agent that plans for a world that it expects to change. */
@NullMarked
package dev.replan.maze.internal.hybrid;

import org.jspecify.annotations.NullMarked;
