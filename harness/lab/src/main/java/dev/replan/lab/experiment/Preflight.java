package dev.replan.lab.experiment;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The checks of an experiment that need more than its text. */
public final class Preflight {
  private static final Budget SOLVABILITY_BUDGET = Budget.unlimited().withEvaluations(50_000);

  private Preflight() {}

  /** Refuses an experiment that names a program which is not installed. */
  public static void requirePlanners(Experiment experiment) {
    for (AgentSpec agent : experiment.agents()) {
      Optional<String> missing = agent.outsidePlanner().flatMap(OutsidePlanner::missing);
      if (missing.isPresent()) {
        throw new InputException("agent " + Names.quote(agent.name()) + ": " + missing.get());
      }
    }
  }

  /** Returns the worlds' own warnings, and one for each that has no plan from its start. */
  public static List<String> warnings(Experiment experiment, Planner planner) {
    List<String> warnings = new ArrayList<>();
    for (WorldClass worlds : experiment.classes()) {
      for (World world : worlds.worlds()) {
        warnings.addAll(world.warnings());
        warning(world, planner).ifPresent(warnings::add);
      }
    }
    return warnings.stream().distinct().toList();
  }

  public static Optional<String> warning(World world, Planner planner) {
    if (!world.expectsPlan()) {
      return Optional.empty();
    }
    try (Solver solver = planner.prepare(world.task())) {
      return solver.solve(world.task().initial(), SOLVABILITY_BUDGET) instanceof Answer.Unsolvable
          ? Optional.of(
              "map " + Names.quote(world.name()) + " has no solution unless interference helps")
          : Optional.empty();
    }
  }
}
