package dev.replan.games.bakery;

import dev.replan.config.Quantities;
import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.Policy;
import dev.replan.worlds.agents.Reactive;
import java.util.List;

/**
 * One kitchen with its shop.
 *
 * @param walk the seconds between the two
 * @param soldOut what the shop lacks at the start
 */
record BakeryWorld(String name, Task task, double walk, List<Ingredient> soldOut)
    implements World, Reactive {
  @Override
  public String kind() {
    return BakeryKind.NAME;
  }

  @Override
  public String definition() {
    return "{walk: " + Quantities.plain(walk) + ", sold-out: " + soldOut + "}";
  }

  @Override
  public Policy reactiveRule(Episode episode) {
    return ReactiveBaker.rule(episode);
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new BakerySimulation(this, interference, seed);
  }

  @Override
  public boolean expectsPlan() {
    return true;
  }
}
