/** Experiment files, and the episodes that they describe. */
@NullMarked
package dev.replan.lab.experiment;

import org.jspecify.annotations.NullMarked;
