/** The experiment that slows a planning agent down step by step. */
@NullMarked
package dev.replan.lab.breakeven;

import org.jspecify.annotations.NullMarked;
