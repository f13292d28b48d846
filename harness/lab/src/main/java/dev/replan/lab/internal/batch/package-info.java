/** Runs many episodes on many threads. */
@NullMarked
package dev.replan.lab.internal.batch;

import org.jspecify.annotations.NullMarked;
