/** Running an experiment as a Slurm job array. */
@NullMarked
package dev.replan.lab.slurm;

import org.jspecify.annotations.NullMarked;
