/** Any PDDL task as a world that changes. */
@NullMarked
package dev.replan.pddlworlds;

import org.jspecify.annotations.NullMarked;
