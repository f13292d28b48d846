/** A guard against scripted enemies: goals, sensors and the three-state executor. */
@NullMarked
package dev.replan.games.skirmish;

import org.jspecify.annotations.NullMarked;
