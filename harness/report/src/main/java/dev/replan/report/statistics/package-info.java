/** Estimates and tests of agents' success and time. */
@NullMarked
package dev.replan.report.statistics;

import org.jspecify.annotations.NullMarked;
