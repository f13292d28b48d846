/** The door-and-button maze, its files and its reactive agents. */
@NullMarked
package dev.replan.maze;

import org.jspecify.annotations.NullMarked;
