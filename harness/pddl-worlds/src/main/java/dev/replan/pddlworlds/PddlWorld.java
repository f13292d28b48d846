package dev.replan.pddlworlds;

import dev.replan.config.Names;
import dev.replan.pddl.ground.Grounding;
import dev.replan.planning.Action;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.kit.ChangeStream;
import dev.replan.worlds.kit.Lever;
import dev.replan.worlds.kit.LeverStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One PDDL problem, with the time that its actions take and the ways in which it changes. */
final class PddlWorld implements World {
  static final String KIND = "pddl";

  private final String name;
  private final String files;
  private final Physics physics;
  private final Task task;
  private final List<ActionTime> durations;
  private final List<Lever> levers = new ArrayList<>();
  private final List<String> warnings;

  /** {@code files} has the domain on one line and the problem on the next. */
  PddlWorld(
      String name, String files, Physics physics, Grounding grounding, List<String> oddities) {
    this.name = name;
    this.files = files;
    this.physics = physics;
    this.task = grounding.task();
    this.durations = task.actions().stream().map(a -> of(physics.durations(), a)).toList();
    this.warnings = new ArrayList<>(oddities);
    grounding
        .volatiles()
        .forEach(
            (predicate, facts) -> {
              boolean helpfulValue = physics.volatility(predicate).helpfulValue();
              facts.forEach(fact -> levers.add(new Lever.Volatile(fact, helpfulValue)));
              if (facts.isEmpty()) {
                warn("nothing uses an atom of the volatile " + Names.quote(predicate.name()));
              }
            });
    for (Action event : grounding.events()) {
      boolean friendly = of(physics.events(), event) == Physics.Intent.FRIENDLY;
      levers.add(
          new Lever.Happening(
              friendly, event::isApplicable, (before, after) -> task.apply(event, before, after)));
    }
    for (String event : physics.events().keySet()) {
      if (grounding.events().stream().noneMatch(ground -> schema(ground).equals(event))) {
        warn("the event " + Names.quote(event) + " can never happen");
      }
    }
    if (physics.volatiles().isEmpty() && physics.events().isEmpty()) {
      warnings.add("a PDDL world without 'volatile' or 'events' never changes on its own");
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public String definition() {
    return physics.write() + "\n" + files;
  }

  /** Leaves the settings out, so that two sets of durations meet the same changes. */
  @Override
  public String identity() {
    return files;
  }

  @Override
  public Task task() {
    return task;
  }

  @Override
  public Optional<Policy> reactiveRule(Episode episode) {
    return Optional.of(new GreedyActionAgent().policy(episode));
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    ChangeStream changes =
        new ChangeStream(interference, rules().gaps(), rules().selection(), seed);
    return new PddlSimulation(this, new LeverStream(task, levers, changes, seed), task.initial());
  }

  @Override
  public boolean expectsPlan() {
    return true;
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  PddlRules rules() {
    return physics.rules();
  }

  ActionTime duration(Action action) {
    return durations.get(action.index());
  }

  private void warn(String cause) {
    warnings.add("problem " + Names.quote(name) + ": " + cause);
  }

  private static <T> T of(Map<String, T> bySchema, Action action) {
    return Objects.requireNonNull(bySchema.get(schema(action)));
  }

  private static String schema(Action action) {
    int space = action.name().indexOf(' ');
    return space < 0 ? action.name() : action.name().substring(0, space);
  }
}
