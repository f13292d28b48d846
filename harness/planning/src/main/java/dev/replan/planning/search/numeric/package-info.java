/** What {@code goap} searches with in a task that has real-valued quantities. */
@NullMarked
package dev.replan.planning.search.numeric;

import org.jspecify.annotations.NullMarked;
