package dev.replan.games.colony;

import dev.replan.worlds.scene.Point;
import java.util.Map;
import java.util.Objects;

/**
 * One map of the colony, with its market and what the villager must deliver.
 *
 * @param gold what the villager starts with
 */
record Settlement(Map<Venue, Point> places, Map<Ware, Integer> prices, int gold, Commission order) {
  private static final double SECONDS_A_CELL = 0.5;

  /** What wins an episode. */
  enum Commission {
    HOUSE(1, Ware.HOUSE),
    SWORD(1, Ware.SWORD),
    GOLD(40, Ware.GOLD);

    final int count;
    final Ware ware;

    Commission(int count, Ware ware) {
      this.count = count;
      this.ware = ware;
    }
  }

  Point place(Venue venue) {
    return Objects.requireNonNull(places.get(venue));
  }

  /** Returns the whole seconds that a walk takes. Rounding up keeps a detour from being shorter. */
  int walk(Venue from, Venue to) {
    return (int) Math.max(1, Math.ceil(SECONDS_A_CELL * place(from).distanceTo(place(to))));
  }
}
