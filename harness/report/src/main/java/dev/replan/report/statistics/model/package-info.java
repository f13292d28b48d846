/** Distributions and model fitting that know nothing of episodes. */
@NullMarked
package dev.replan.report.statistics.model;

import org.jspecify.annotations.NullMarked;
