/** Measurements of speed. Nothing here is shipped. */
@NullMarked
package dev.replan.benchmarks;

import org.jspecify.annotations.NullMarked;
