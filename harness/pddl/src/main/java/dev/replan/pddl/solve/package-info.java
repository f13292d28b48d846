/** Solves a pair of PDDL files: read, ground, search, validate. */
@NullMarked
package dev.replan.pddl.solve;

import org.jspecify.annotations.NullMarked;
