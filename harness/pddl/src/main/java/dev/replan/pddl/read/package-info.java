/** Reads PDDL. PDDL4J supplies the grammar; the checks and the errors are ours. */
@NullMarked
package dev.replan.pddl.read;

import org.jspecify.annotations.NullMarked;
