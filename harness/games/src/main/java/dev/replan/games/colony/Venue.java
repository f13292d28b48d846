package dev.replan.games.colony;

import dev.replan.config.Names;
import java.util.List;

/** The places of a colony: four buildings, and two sources of each raw material. */
enum Venue {
  HOME,
  SAWMILL,
  FORGE,
  MARKET,
  OAKS,
  PINES,
  QUARRY,
  CLIFF,
  MINE,
  CAVE;

  static final List<Venue> ALL = List.of(values());
  static final List<Venue> FORESTS = List.of(OAKS, PINES);
  static final List<Venue> ROCKS = List.of(QUARRY, CLIFF);
  static final List<Venue> VEINS = List.of(MINE, CAVE);
  static final List<Venue> SOURCES = List.of(OAKS, PINES, QUARRY, CLIFF, MINE, CAVE);

  @Override
  public String toString() {
    return Names.of(this);
  }
}
