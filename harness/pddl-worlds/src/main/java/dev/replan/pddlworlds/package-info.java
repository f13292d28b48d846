/**
 * Any PDDL task as a changing world, and two reactive agents that need no knowledge of its domain.
 */
@NullMarked
package dev.replan.pddlworlds;

import org.jspecify.annotations.NullMarked;
