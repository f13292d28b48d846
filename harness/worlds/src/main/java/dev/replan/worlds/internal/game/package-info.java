/** What the four game worlds share: maps, frames, and the tie between a brain and an episode. */
@NullMarked
package dev.replan.worlds.internal.game;

import org.jspecify.annotations.NullMarked;
