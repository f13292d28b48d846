/** Finds pairs of facts that hold in no state of any plan, and the actions that they rule out. */
@NullMarked
package dev.replan.planning.search.mutex;

import org.jspecify.annotations.NullMarked;
