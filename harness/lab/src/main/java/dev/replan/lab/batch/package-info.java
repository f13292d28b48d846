/** Runs many episodes on many threads. */
@NullMarked
package dev.replan.lab.batch;

import org.jspecify.annotations.NullMarked;
