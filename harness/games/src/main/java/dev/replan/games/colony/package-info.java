/** A villager who gathers, crafts and trades to fill an order in time. */
@NullMarked
package dev.replan.games.colony;

import org.jspecify.annotations.NullMarked;
