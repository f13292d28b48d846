package dev.replan.games.bakery;

import dev.replan.config.YamlText;
import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One kitchen with its shop.
 *
 * @param walk the seconds between the two
 * @param soldOut what the shop lacks at the start
 */
record BakeryWorld(String name, Task task, double walk, List<Ingredient> soldOut) implements World {
  @Override
  public String kind() {
    return BakeryKind.NAME;
  }

  @Override
  public String definition() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("walk", walk);
    values.put("sold-out", soldOut);
    return YamlText.line(values);
  }

  @Override
  public Optional<Policy> reactiveRule(Episode episode) {
    return Optional.of(ReactiveBaker.rule(episode));
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of("baker-reactive");
  }

  @Override
  public Scene scene() {
    return BakeryScene.draw();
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
