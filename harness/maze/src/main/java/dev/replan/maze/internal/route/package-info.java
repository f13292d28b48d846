/** Searches a maze for walks to the goal, with the pushes that they need. */
@NullMarked
package dev.replan.maze.internal.route;

import org.jspecify.annotations.NullMarked;
