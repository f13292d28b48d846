package dev.replan.games.duel;

import dev.replan.config.YamlText;
import dev.replan.games.duel.Combo.Resource;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One deal of resources and health.
 *
 * @param theft the turn after which the opponent steals, or 0 if it never does
 */
record DuelWorld(String name, Task task, int theft) implements World {
  @Override
  public String kind() {
    return DuelKind.NAME;
  }

  @Override
  public String definition() {
    Map<String, Object> settings = new LinkedHashMap<>();
    for (Resource resource : Resource.ALL) {
      settings.put(resource.toString(), task.initial().get(Duelling.PILE.of(resource)));
    }
    settings.put("health", task.initial().get(Duelling.HEALTH));
    settings.put("opponent", task.initial().get(Duelling.OPPONENT));
    settings.put("theft", theft);
    return YamlText.line(settings);
  }

  @Override
  public Optional<Policy> reactiveRule(Episode episode) {
    return Optional.of(ReactiveDuellist.rule(episode));
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of("duellist-reactive");
  }

  @Override
  public Scene scene() {
    return DuelScene.draw();
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new DuelSimulation(this, interference, seed);
  }
}
