/** Agents that work in any world. */
@NullMarked
package dev.replan.worlds.agents;

import org.jspecify.annotations.NullMarked;
