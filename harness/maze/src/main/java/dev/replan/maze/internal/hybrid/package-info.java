/** The model of moving doors by which {@code hybrid} chooses in a maze. */
@NullMarked
package dev.replan.maze.internal.hybrid;

import org.jspecify.annotations.NullMarked;
