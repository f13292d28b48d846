package dev.replan.games.colony;

import dev.replan.config.YamlText;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One colony. Walks and prices are part of its actions, so each has a domain of its own. */
record ColonyWorld(String name, Economy economy) implements World {
  @Override
  public String kind() {
    return ColonyKind.NAME;
  }

  @Override
  public String definition() {
    Settlement settlement = economy.settlement;
    Map<String, Object> places = new LinkedHashMap<>();
    settlement
        .places()
        .forEach((venue, place) -> places.put(venue.toString(), List.of(place.x(), place.y())));
    Map<String, Object> prices = new LinkedHashMap<>();
    settlement.prices().forEach((ware, price) -> prices.put(ware.toString(), price));
    Map<String, Object> settings = new LinkedHashMap<>();
    settings.put("order", settlement.order());
    settings.put("gold", settlement.gold());
    settings.put("places", places);
    settings.put("prices", prices);
    return YamlText.line(settings);
  }

  @Override
  public Task task() {
    return economy.task;
  }

  @Override
  public List<Measure> measures() {
    return ColonySimulation.MEASURES;
  }

  @Override
  public Optional<Policy> reactiveRule(Episode episode) {
    return Optional.of(new ReactiveVillager().rule(episode));
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of("villager-reactive");
  }

  @Override
  public Scene scene() {
    return ColonyScene.draw(economy);
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new ColonySimulation(economy, interference, seed);
  }
}
