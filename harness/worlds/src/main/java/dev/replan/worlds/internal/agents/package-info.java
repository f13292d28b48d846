/** Agents that work in any world. */
@NullMarked
package dev.replan.worlds.internal.agents;

import org.jspecify.annotations.NullMarked;
