/** A run's SQLite file: the experiment, its episodes and where they ran. */
@NullMarked
package dev.replan.lab.store;

import org.jspecify.annotations.NullMarked;
