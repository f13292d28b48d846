/** Goal-oriented action planning for games: cheapest plans from a search that can pause. */
@NullMarked
package dev.replan.planning.goap;

import org.jspecify.annotations.NullMarked;
