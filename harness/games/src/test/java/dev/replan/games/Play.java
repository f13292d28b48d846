package dev.replan.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.YamlFiles;
import dev.replan.planning.Action;
import dev.replan.planning.Planner;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** One episode of a game world with everything that happened in it. */
public record Play(EpisodeResult result, List<Event> events) {
  public static final double TIMEOUT = 400;

  public static List<World> worlds(WorldKind kind, String settings) {
    String entry = kind.name() + ": " + settings;
    return kind.load(YamlFiles.parse(entry, "test.yaml", Path.of("")), "test", 1);
  }

  public static World world(WorldKind kind, String settings) {
    return worlds(kind, settings).get(0);
  }

  public static Planner planner(String name) {
    return ServiceLoader.load(Planner.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(planner -> planner.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static Player player(Agent agent) {
    Player player = Player.of(agent);
    return agent
        .planner()
        .map(name -> player.with(BoundedPlanner.of(planner(name))))
        .orElse(player);
  }

  public static Play undisturbed(World world, Agent agent) {
    return of(world, player(agent), Interference.NONE, 1);
  }

  public static Play of(World world, Player player, Interference interference, long seed) {
    List<Event> events = new ArrayList<>();
    EpisodeResult result =
        Episodes.trace(new Setup(world, interference, player, seed, TIMEOUT), events::add);
    assertThat(result.problem()).isEmpty();
    return new Play(result, events);
  }

  public List<Event> all(Event.Kind kind) {
    return events.stream().filter(event -> event.kind() == kind).toList();
  }

  public List<String> texts(Event.Kind kind) {
    return all(kind).stream().map(Event::text).toList();
  }

  /** Returns the actions that took effect. */
  public List<String> done() {
    return all(Event.Kind.ACTION_DONE).stream()
        .map(event -> event.actions().get(0).name())
        .toList();
  }

  public List<Event> done(String action) {
    return all(Event.Kind.ACTION_DONE).stream()
        .filter(event -> event.actions().get(0).name().equals(action))
        .toList();
  }

  public List<List<String>> plans() {
    return all(Event.Kind.PLAN_ADOPTED).stream()
        .map(event -> event.actions().stream().map(Action::name).toList())
        .toList();
  }
}
