/** A turn-based duel in which resources pay for combos, and plans heal. */
@NullMarked
package dev.replan.games.duel;

import org.jspecify.annotations.NullMarked;
