/** The agent that plans for a world that it expects to change. */
@NullMarked
package dev.replan.worlds.hybrid;

import org.jspecify.annotations.NullMarked;
