/** Runs planners on static PDDL tasks and scores them as the planning competition does. */
@NullMarked
package dev.replan.lab.bench;

import org.jspecify.annotations.NullMarked;
