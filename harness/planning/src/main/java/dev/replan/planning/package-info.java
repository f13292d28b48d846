/** Ground planning tasks, and the interface of the planners that solve them. */
@NullMarked
package dev.replan.planning;

import org.jspecify.annotations.NullMarked;
