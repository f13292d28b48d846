/** A PDDL domain and problem as they were written, with every name resolved. */
@NullMarked
package dev.replan.pddl.internal.lifted;

import org.jspecify.annotations.NullMarked;
