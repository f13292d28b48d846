/** A map's rooms, doors and buttons, as data and as a task, and what is seen from where. */
@NullMarked
package dev.replan.maze.layout;

import org.jspecify.annotations.NullMarked;
