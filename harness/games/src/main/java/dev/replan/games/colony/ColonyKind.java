package dev.replan.games.colony;

import dev.replan.config.Setting;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.GameKind;
import dev.replan.worlds.scene.Point;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes colonies from {@code colony:} entries. */
public final class ColonyKind extends GameKind {
  static final String NAME = "colony";

  private static final int WIDTH = 24;
  private static final int HEIGHT = 14;
  private static final int LEAST_GAP = 3;

  /** Buildings keep this far from the edges, so that they form a village. */
  private static final int MARGIN = 4;

  /** Given places may leave no room in the village. */
  private static final int TRIES_IN_THE_VILLAGE = 100;

  /** The middle of each ware's price. A drawn one is within a third of it. */
  private static final Map<Ware, Integer> USUAL_PRICES =
      new EnumMap<>(
          Map.of(
              Ware.WOOD,
              6,
              Ware.PLANKS,
              6,
              Ware.STONE,
              6,
              Ware.INGOTS,
              24,
              Ware.AXE,
              12,
              Ware.PICK,
              18,
              Ware.HAMMER,
              30));

  public ColonyKind() {
    super(NAME, "order", "gold", "places", "prices");
  }

  @Override
  protected World create(String worldName, Setting given, Draws draws) {
    Settlement settlement =
        new Settlement(
            places(given, draws),
            prices(given, draws),
            whole(given, "gold", 0, 30).orElse(draws.nextInt(21)),
            given
                .find("order")
                .map(order -> order.choice(Settlement.Commission.class))
                .orElse(Settlement.Commission.HOUSE));
    return new ColonyWorld(worldName, new Economy(settlement));
  }

  private static Map<Venue, Point> places(Setting given, Draws draws) {
    Map<Venue, Point> places = new EnumMap<>(Venue.class);
    for (Venue venue : Venue.ALL) {
      entry(given, "places", Venue.ALL, venue).ifPresent(place -> places.put(venue, point(place)));
    }
    for (Venue venue : Venue.ALL) {
      for (int tries = 0; !places.containsKey(venue); tries++) {
        int margin = Venue.SOURCES.contains(venue) || tries > TRIES_IN_THE_VILLAGE ? 0 : MARGIN;
        Point place =
            Point.at(
                margin + draws.nextInt(WIDTH + 1 - 2 * margin),
                margin + draws.nextInt(HEIGHT + 1 - 2 * margin));
        if (places.values().stream().allMatch(other -> other.distanceTo(place) >= LEAST_GAP)) {
          places.put(venue, place);
        }
      }
    }
    return places;
  }

  private static Point point(Setting place) {
    List<Setting> parts = place.items();
    if (parts.size() != 2) {
      throw place.error("a place is a column and a row, such as [3, 10]");
    }
    return Point.at((double) parts.get(0).whole(0, WIDTH), (double) parts.get(1).whole(0, HEIGHT));
  }

  private static Map<Ware, Integer> prices(Setting given, Draws draws) {
    Map<Ware, Integer> prices = new EnumMap<>(Ware.class);
    USUAL_PRICES.forEach(
        (ware, usual) -> {
          int drawn = usual - usual / 3 + draws.nextInt(2 * (usual / 3) + 1);
          prices.put(
              ware,
              entry(given, "prices", USUAL_PRICES.keySet(), ware)
                  .map(price -> (int) price.whole(3, Ware.GOLD.most))
                  .orElse(drawn));
        });
    return prices;
  }

  private static <T> Optional<Setting> entry(
      Setting given, String table, Collection<T> keys, T key) {
    return given
        .find(table)
        .map(entries -> entries.allowOnly(keys.stream().map(Object::toString).toList()))
        .flatMap(entries -> entries.find(key.toString()));
  }
}
