/** Plans as text. */
@NullMarked
package dev.replan.pddl.plan;

import org.jspecify.annotations.NullMarked;
