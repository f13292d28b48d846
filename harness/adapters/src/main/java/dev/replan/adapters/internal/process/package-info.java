/** Runs a program in a folder of its own, under limits, and leaves nothing of it behind. */
@NullMarked
package dev.replan.adapters.internal.process;

import org.jspecify.annotations.NullMarked;
