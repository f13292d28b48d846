package dev.replan.games.duel;

import dev.replan.config.Names;
import java.util.List;

/** What a duellist can cast: its price in each resource, and the damage that it deals. */
enum Combo {
  EMBER(2, 0, 0, 3),
  SHARD(0, 2, 0, 3),
  SPARK(0, 0, 1, 1),
  STEAM(2, 1, 0, 6),
  HAIL(0, 2, 1, 6),
  PLASMA(1, 0, 3, 8),
  TEMPEST(2, 2, 2, 10),
  MEND(0, 1, 1, 0);

  /** The piles from which combos are paid. */
  enum Resource {
    FIRE,
    FROST,
    STORM;

    static final List<Resource> ALL = List.of(values());

    @Override
    public String toString() {
      return Names.of(this);
    }
  }

  static final List<Combo> ALL = List.of(values());

  final int damage;
  private final int fire;
  private final int frost;
  private final int storm;

  Combo(int fire, int frost, int storm, int damage) {
    this.fire = fire;
    this.frost = frost;
    this.storm = storm;
    this.damage = damage;
  }

  int price(Resource resource) {
    return switch (resource) {
      case FIRE -> fire;
      case FROST -> frost;
      case STORM -> storm;
    };
  }

  int price() {
    return fire + frost + storm;
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
