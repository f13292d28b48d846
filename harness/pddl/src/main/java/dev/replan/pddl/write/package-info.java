/** Writes a ground task as PDDL. */
@NullMarked
package dev.replan.pddl.write;

import org.jspecify.annotations.NullMarked;
