package dev.replan.games.colony;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A piece of work at a site: gathering, a recipe or a trade.
 *
 * @param tools what it needs and does not use up
 */
record Job(String name, Site site, int seconds, Lot output, List<Lot> inputs, List<Ware> tools) {
  /** So many of a ware. */
  record Lot(int count, Ware ware) {}

  /** Lists every job of a colony whose market asks these prices. It pays a third, rounded down. */
  static List<Job> all(Map<Ware, Integer> prices) {
    List<Job> jobs = new ArrayList<>();
    for (Site forest : Site.FORESTS) {
      jobs.add(of("gather sticks at " + forest, forest, 4, lot(1, Ware.WOOD)));
      jobs.add(of("chop at " + forest, forest, 2, lot(2, Ware.WOOD)).with(Ware.AXE));
    }
    for (Site rock : Site.ROCKS) {
      jobs.add(of("gather stones at " + rock, rock, 4, lot(1, Ware.STONE)));
      jobs.add(of("hew at " + rock, rock, 3, lot(2, Ware.STONE)).with(Ware.PICK));
    }
    for (Site vein : Site.VEINS) {
      jobs.add(of("dig at " + vein, vein, 3, lot(1, Ware.ORE)).with(Ware.PICK));
    }
    jobs.addAll(recipes());
    prices.forEach(
        (ware, price) -> {
          jobs.add(of("buy " + ware, Site.MARKET, 1, lot(1, ware), lot(price, Ware.GOLD)));
          if (Ware.GOODS.contains(ware)) {
            jobs.add(of("sell " + ware, Site.MARKET, 1, lot(price / 3, Ware.GOLD), lot(1, ware)));
          }
        });
    return List.copyOf(jobs);
  }

  private static List<Job> recipes() {
    return List.of(
        of("saw", Site.SAWMILL, 2, lot(2, Ware.PLANKS), lot(1, Ware.WOOD)),
        of("smelt", Site.FORGE, 4, lot(1, Ware.INGOTS), lot(2, Ware.ORE), lot(1, Ware.WOOD)),
        of("make axe", Site.FORGE, 3, lot(1, Ware.AXE), lot(2, Ware.STONE), lot(1, Ware.WOOD)),
        of("make pick", Site.FORGE, 3, lot(1, Ware.PICK), lot(2, Ware.STONE), lot(2, Ware.PLANKS)),
        of(
            "make hammer",
            Site.FORGE,
            3,
            lot(1, Ware.HAMMER),
            lot(1, Ware.INGOTS),
            lot(1, Ware.PLANKS)),
        of(
                "make sword",
                Site.FORGE,
                6,
                lot(1, Ware.SWORD),
                lot(2, Ware.INGOTS),
                lot(1, Ware.PLANKS))
            .with(Ware.HAMMER),
        of(
                "build house",
                Site.HOME,
                8,
                lot(1, Ware.HOUSE),
                lot(10, Ware.PLANKS),
                lot(6, Ware.STONE))
            .with(Ware.HAMMER));
  }

  private static Job of(String name, Site site, int seconds, Lot output, Lot... inputs) {
    return new Job(name, site, seconds, output, List.of(inputs), List.of());
  }

  private static Lot lot(int count, Ware ware) {
    return new Lot(count, ware);
  }

  private Job with(Ware tool) {
    return new Job(name, site, seconds, output, inputs, List.of(tool));
  }
}
