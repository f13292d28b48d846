/** Shares of a run, and joining them again. */
@NullMarked
package dev.replan.lab.shard;

import org.jspecify.annotations.NullMarked;
