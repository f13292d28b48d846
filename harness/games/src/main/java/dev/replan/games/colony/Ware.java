package dev.replan.games.colony;

import dev.replan.config.Names;
import java.util.List;

/** What a villager can own. */
enum Ware {
  WOOD(50),
  PLANKS(50),
  STONE(50),
  ORE(50),
  INGOTS(20),
  GOLD(99),
  AXE(1),
  PICK(1),
  HAMMER(1),
  HOUSE(1),
  SWORD(1);

  static final List<Ware> ALL = List.of(values());
  static final List<Ware> GOODS = List.of(WOOD, PLANKS, STONE, ORE, INGOTS, GOLD);
  static final List<Ware> TOOLS = List.of(AXE, PICK, HAMMER);

  /** How many a villager can hold. */
  final int most;

  Ware(int most) {
    this.most = most;
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
