/** Turns a lifted task into a ground one: relaxed reachability by joins, then instantiation. */
@NullMarked
package dev.replan.pddl.ground;

import org.jspecify.annotations.NullMarked;
