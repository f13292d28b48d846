package dev.replan.games.skirmish;

import dev.replan.config.YamlText;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** One map, and the kind of guard that fights on it. */
record SkirmishWorld(String name, Battlefield field, GuardKind guard) implements World {
  @Override
  public String kind() {
    return SkirmishKind.NAME;
  }

  @Override
  public String definition() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("guard", guard);
    values.put("map", field.map.lines());
    return YamlText.line(values);
  }

  @Override
  public Task task() {
    return SkirmishSimulation.CONTROLS.task();
  }

  @Override
  public boolean taskIsFaithful() {
    return false;
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of("guard-reactive");
  }

  @Override
  public Map<Character, String> legend() {
    return Battlefield.LEGEND;
  }

  @Override
  public Scene scene() {
    return SkirmishScene.draw();
  }

  @Override
  public SkirmishSimulation start(Interference interference, long seed) {
    return new SkirmishSimulation(this, interference, seed);
  }
}
