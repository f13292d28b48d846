/** Planners that are programs: their definitions, their presets and the reading of their output. */
@NullMarked
package dev.replan.adapters.program;

import org.jspecify.annotations.NullMarked;
