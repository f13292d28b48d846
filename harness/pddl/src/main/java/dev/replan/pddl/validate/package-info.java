/**
 * Checks a plan against the lifted task. It shares no code with the grounder, so each tests the
 * other.
 */
@NullMarked
package dev.replan.pddl.validate;

import org.jspecify.annotations.NullMarked;
