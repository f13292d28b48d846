/** Runs one episode on a simulated clock. */
@NullMarked
package dev.replan.worlds.episode;

import org.jspecify.annotations.NullMarked;
