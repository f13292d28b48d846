/** Puts a planner through small tasks whose right answers are known. */
@NullMarked
package dev.replan.lab.check;

import org.jspecify.annotations.NullMarked;
