/** A task compiled into a graph of packed states. */
@NullMarked
package dev.replan.planning.search.space;

import org.jspecify.annotations.NullMarked;
