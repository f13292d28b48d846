/** The forward searches, and the packed task, heuristics and queues that they share. */
@NullMarked
package dev.replan.planning.search;

import org.jspecify.annotations.NullMarked;
