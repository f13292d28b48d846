/** Writes a ground task as PDDL. */
@NullMarked
package dev.replan.pddl.internal.write;

import org.jspecify.annotations.NullMarked;
