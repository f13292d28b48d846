/** Estimates and tests of agents' success and time. */
@NullMarked
package dev.replan.lab.internal.statistics;

import org.jspecify.annotations.NullMarked;
