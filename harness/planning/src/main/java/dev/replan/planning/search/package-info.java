/** The planners {@code goap} and {@code goap-optimal}, put together from the packages below. */
@NullMarked
package dev.replan.planning.search;

import org.jspecify.annotations.NullMarked;
