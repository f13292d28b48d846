package dev.replan.maze;

import dev.replan.config.YamlText;
import dev.replan.maze.internal.hybrid.MazeOutlook;
import dev.replan.maze.layout.Maze;
import dev.replan.maze.layout.MazeTask;
import dev.replan.maze.layout.Sight;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Reflex;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One map under a set of rules. */
public final class MazeWorld implements World {
  static final String KIND = "maze";

  private static final int LEAST_EVALUATIONS = 1000;

  private final MazeTask layout;
  private final MazeRules rules;
  private final Sight sight;
  private final Task task;
  private final boolean expectsPlan;

  public MazeWorld(String name, Maze maze, MazeRules rules) {
    this(name, maze, rules, true);
  }

  MazeWorld(String name, Maze maze, MazeRules rules, boolean expectsPlan) {
    this.layout = new MazeTask(name, maze);
    this.rules = rules;
    this.sight = new Sight(layout, rules.sight());
    this.task = sight.isFull() ? layout.task() : layout.task().withInitial(sight.firstBelief());
    this.expectsPlan = expectsPlan;
  }

  public MazeTask layout() {
    return layout;
  }

  public Sight sight() {
    return sight;
  }

  public MazeRules rules() {
    return rules;
  }

  @Override
  public String name() {
    return task().name();
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public String definition() {
    return YamlText.file(Map.of("rules", rules.write())).strip()
        + "\nmap:\n"
        + identity().indent(2);
  }

  /** Leaves the rules out, so that two sets of them can be compared under the same changes. */
  @Override
  public String identity() {
    return MazeFile.write(layout.maze());
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of("greedy");
  }

  @Override
  public Task task() {
    return task;
  }

  @Override
  public Scene scene() {
    return MazeScene.of(layout);
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new MazeSimulation(this, interference, seed);
  }

  /** Returns what Greedy does, its rules included. */
  @Override
  public Optional<Policy> reactiveRule(Episode episode) {
    MazeSimulation maze = (MazeSimulation) episode.simulation();
    GreedyAgent greedy = new GreedyAgent();
    return Optional.of(
        () ->
            reflexes().stream()
                .map(maze::reflex)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> greedy.step(maze)));
  }

  @Override
  public Optional<Outlook> outlook(Episode episode) {
    return Optional.of(
        new MazeOutlook(episode, layout, sight, rules.moveTiming(), rules.pushTiming()));
  }

  @Override
  public List<Reflex> reflexes() {
    return MazeSimulation.REFLEXES;
  }

  /** Grows past the paper's sizes, where a plan alone may have hundreds of steps. */
  @Override
  public long evaluationLimit() {
    return Math.max(LEAST_EVALUATIONS, 2L * task().facts().size());
  }

  @Override
  public boolean expectsPlan() {
    return expectsPlan;
  }
}
