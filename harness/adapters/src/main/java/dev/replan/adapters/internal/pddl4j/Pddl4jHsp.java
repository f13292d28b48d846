package dev.replan.adapters.internal.pddl4j;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import fr.uga.pddl4j.heuristics.relaxation.Heuristic;
import fr.uga.pddl4j.planners.statespace.search.strategy.AStar;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** PDDL4J's HSP: weighted A*. */
public final class Pddl4jHsp implements Planner {
  private final Heuristic.Type heuristic;
  private final double weight;

  public Pddl4jHsp() {
    this(Heuristic.Type.FAST_FORWARD, 1);
  }

  private Pddl4jHsp(Heuristic.Type heuristic, double weight) {
    this.heuristic = heuristic;
    this.weight = weight;
  }

  @Override
  public String name() {
    return "pddl4j-hsp";
  }

  @Override
  public String description() {
    return "PDDL4J's HSP, in process: weighted A*";
  }

  @Override
  public List<Option> options() {
    return List.of(
        new Option("heuristic", "ff", "one of ff, sum and max"),
        new Option("weight", "1", "multiplies the heuristic; from 1 to 1000"));
  }

  @Override
  public Planner configure(Map<String, String> values) {
    return new Pddl4jHsp(
        Optional.ofNullable(values.get("heuristic")).map(Pddl4jHsp::heuristic).orElse(heuristic),
        Optional.ofNullable(values.get("weight")).map(Pddl4jHsp::weight).orElse(weight));
  }

  @Override
  public Solver prepare(Task task) {
    return Pddl4jSolver.prepare(
        task,
        (problem, guard) -> {
          guard.beginSearch(SearchGuard.Watch.NOTHING);
          return Optional.ofNullable(
              new AStar(Pddl4jSolver.NO_TIMEOUT, heuristic, weight).search(problem));
        });
  }

  private static Heuristic.Type heuristic(String name) {
    return switch (name) {
      case "ff" -> Heuristic.Type.FAST_FORWARD;
      case "sum" -> Heuristic.Type.SUM;
      case "max" -> Heuristic.Type.MAX;
      default ->
          throw new IllegalArgumentException(
              Names.unknown("heuristic", name, List.of("ff", "sum", "max")));
    };
  }

  private static double weight(String text) {
    double weight = Quantities.number(text).doubleValue();
    if (weight < 1 || weight > 1000) {
      throw new IllegalArgumentException("the weight must be between 1 and 1000, but is " + text);
    }
    return weight;
  }
}
