/** Plans as text, and planners that work on PDDL files. */
@NullMarked
package dev.replan.pddl.plan;

import org.jspecify.annotations.NullMarked;
