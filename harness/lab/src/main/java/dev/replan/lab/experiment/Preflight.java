package dev.replan.lab.experiment;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsideCode;
import dev.replan.config.OutsidePlanner;
import dev.replan.lab.check.TryOut;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.worlds.World;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The checks of an experiment that need more than its text. */
public final class Preflight {
  private static final Budget SOLVABILITY_BUDGET = Budget.unlimited().withEvaluations(50_000);
  private static final int MOST_TASKS_SEARCHED = 5;

  private Preflight() {}

  /** Refuses agents that need a program which is not installed. */
  public static void requirePrograms(List<AgentSpec> agents) {
    refuse(agents, OutsideCode::missing);
  }

  private static void refuse(
      List<AgentSpec> agents, Function<OutsideCode, Optional<String>> check) {
    for (AgentSpec agent : agents) {
      Optional<String> fault = agent.outsideCode().flatMap(check);
      if (fault.isPresent()) {
        throw new InputException("agent " + Names.quote(agent.name()) + ": " + fault.get());
      }
    }
  }

  /** Also refuses a program that does not start, and a planner that does not solve a tiny task. */
  public static void tryOutPrograms(Experiment experiment, List<AgentSpec> agents)
      throws InterruptedException {
    requirePrograms(agents);
    refuse(agents, OutsideCode::start);
    Set<String> tried = new HashSet<>();
    for (AgentSpec agent : agents) {
      Optional<OutsidePlanner> planner = agent.outsidePlanner();
      if (planner.isPresent() && tried.add(planner.get().name())) {
        TryOut.onGroundTasks(planner.get().name(), planner.get(), () -> solvableWorld(experiment));
      }
    }
  }

  private static Optional<World> solvableWorld(Experiment experiment) {
    return experiment.classes().stream()
        .flatMap(worlds -> worlds.worlds().stream())
        .limit(MOST_TASKS_SEARCHED)
        .filter(world -> needsAndHasPlan(world.task()))
        .findFirst();
  }

  private static boolean needsAndHasPlan(Task task) {
    try (Solver solver = new GoapPlanner().prepare(task)) {
      return solver.solve(task.initial(), SOLVABILITY_BUDGET) instanceof Answer.Solved solved
          && solved.plan().length() > 0;
    }
  }

  /** Returns a warning if a world should have a plan from its start and has none. */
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
