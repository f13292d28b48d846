package dev.replan.games.colony;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A piece of work at a venue: gathering, a recipe or a trade.
 *
 * @param tools what it needs and does not use up
 */
record Labour(
    String name, Venue venue, int seconds, Lot output, List<Lot> inputs, List<Ware> tools) {
  /** So many of a ware. */
  record Lot(int count, Ware ware) {}

  /**
   * Lists all the work of a colony whose market asks these prices. It pays a third, rounded down.
   */
  static List<Labour> all(Map<Ware, Integer> prices) {
    List<Labour> labours = new ArrayList<>();
    for (Venue forest : Venue.FORESTS) {
      labours.add(of("gather sticks at " + forest, forest, 4, lot(1, Ware.WOOD)));
      labours.add(of("chop at " + forest, forest, 2, lot(2, Ware.WOOD)).with(Ware.AXE));
    }
    for (Venue rock : Venue.ROCKS) {
      labours.add(of("gather stones at " + rock, rock, 4, lot(1, Ware.STONE)));
      labours.add(of("hew at " + rock, rock, 3, lot(2, Ware.STONE)).with(Ware.PICK));
    }
    for (Venue vein : Venue.VEINS) {
      labours.add(of("dig at " + vein, vein, 3, lot(1, Ware.ORE)).with(Ware.PICK));
    }
    labours.addAll(crafts());
    prices.forEach(
        (ware, price) -> {
          labours.add(of("buy " + ware, Venue.MARKET, 1, lot(1, ware), lot(price, Ware.GOLD)));
          if (Ware.GOODS.contains(ware)) {
            labours.add(
                of("sell " + ware, Venue.MARKET, 1, lot(price / 3, Ware.GOLD), lot(1, ware)));
          }
        });
    return List.copyOf(labours);
  }

  private static List<Labour> crafts() {
    return List.of(
        of("saw", Venue.SAWMILL, 2, lot(2, Ware.PLANKS), lot(1, Ware.WOOD)),
        of("smelt", Venue.FORGE, 4, lot(1, Ware.INGOTS), lot(2, Ware.ORE), lot(1, Ware.WOOD)),
        of("make axe", Venue.FORGE, 3, lot(1, Ware.AXE), lot(2, Ware.STONE), lot(1, Ware.WOOD)),
        of("make pick", Venue.FORGE, 3, lot(1, Ware.PICK), lot(2, Ware.STONE), lot(2, Ware.PLANKS)),
        of(
            "make hammer",
            Venue.FORGE,
            3,
            lot(1, Ware.HAMMER),
            lot(1, Ware.INGOTS),
            lot(1, Ware.PLANKS)),
        of(
                "make sword",
                Venue.FORGE,
                6,
                lot(1, Ware.SWORD),
                lot(2, Ware.INGOTS),
                lot(1, Ware.PLANKS))
            .with(Ware.HAMMER),
        of(
                "build house",
                Venue.HOME,
                8,
                lot(1, Ware.HOUSE),
                lot(10, Ware.PLANKS),
                lot(6, Ware.STONE))
            .with(Ware.HAMMER));
  }

  private static Labour of(String name, Venue venue, int seconds, Lot output, Lot... inputs) {
    return new Labour(name, venue, seconds, output, List.of(inputs), List.of());
  }

  private static Lot lot(int count, Ware ware) {
    return new Lot(count, ware);
  }

  private Labour with(Ware tool) {
    return new Labour(name, venue, seconds, output, inputs, List.of(tool));
  }
}
