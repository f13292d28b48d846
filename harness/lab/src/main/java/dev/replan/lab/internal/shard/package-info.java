/** Shares of a run, and joining them again. */
@NullMarked
package dev.replan.lab.internal.shard;

import org.jspecify.annotations.NullMarked;
