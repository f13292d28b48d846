/** Experiment files, and the episodes that they describe. */
@NullMarked
package dev.replan.lab.internal.experiment;

import org.jspecify.annotations.NullMarked;
