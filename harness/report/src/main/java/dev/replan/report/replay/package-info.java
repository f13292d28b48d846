/** Plays a stored episode again, as a page or as a log. */
@NullMarked
package dev.replan.report.replay;

import org.jspecify.annotations.NullMarked;
