/** Searches that follow relaxed plans and novelty, and the means to improve their plans. */
@NullMarked
package dev.replan.planning.search.greedy;

import org.jspecify.annotations.NullMarked;
