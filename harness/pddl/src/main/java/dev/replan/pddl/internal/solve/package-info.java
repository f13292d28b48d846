/** Solves a pair of PDDL files: read, ground, search, validate. */
@NullMarked
package dev.replan.pddl.internal.solve;

import org.jspecify.annotations.NullMarked;
