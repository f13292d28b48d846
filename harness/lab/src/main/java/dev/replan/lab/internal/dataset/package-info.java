/** The rows of an episodes file, read for analysis. */
@NullMarked
package dev.replan.lab.internal.dataset;

import org.jspecify.annotations.NullMarked;
