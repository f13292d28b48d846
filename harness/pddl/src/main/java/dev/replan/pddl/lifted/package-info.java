/** A PDDL domain and problem as they were written, with every name resolved. */
@NullMarked
package dev.replan.pddl.lifted;

import org.jspecify.annotations.NullMarked;
