/** Hierarchical task networks over the same facts and actions as GOAP. */
@NullMarked
package dev.replan.planning.htn;

import org.jspecify.annotations.NullMarked;
