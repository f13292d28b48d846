/** Reads PDDL: text to bracketed lists, and those to a lifted task. */
@NullMarked
package dev.replan.pddl.read;

import org.jspecify.annotations.NullMarked;
