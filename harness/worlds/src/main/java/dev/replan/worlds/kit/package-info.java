/** Parts for writing a world: seeded draws, interference, frames, grids, and embedded brains. */
@NullMarked
package dev.replan.worlds.kit;

import org.jspecify.annotations.NullMarked;
