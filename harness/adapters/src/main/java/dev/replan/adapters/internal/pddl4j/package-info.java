/** The searches of PDDL4J as planners, guarded against their faults. */
@NullMarked
package dev.replan.adapters.internal.pddl4j;

import org.jspecify.annotations.NullMarked;
