package dev.replan.lab.study;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.Estimator;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Measures each {@link WorldProperty} of a world that nothing disturbs. */
final class CalmWorld {
  private static final int EPISODES = 20;

  private final World world;
  private final Player baseline;
  private final double timeout;
  private final Task task;
  private final Estimator estimator;

  /** The state before each step of the plan. */
  private final List<State> path = new ArrayList<>();

  /** Takes a plan of at least one step. */
  CalmWorld(World world, Plan plan, Player baseline, double timeout) {
    this.world = world;
    this.baseline = baseline;
    this.timeout = timeout;
    task = world.task();
    estimator = new Estimator(task);
    State state = task.initial();
    for (Action step : plan.steps()) {
      path.add(state);
      state = task.apply(step, state);
    }
  }

  /** Returns the plan that {@code goap} starts with. */
  static Optional<Plan> plan(World world) {
    Budget budget = Budget.unlimited().withEvaluations(world.evaluationLimit());
    try (Solver solver = new GoapPlanner().prepare(world.task())) {
      return solver.solve(world.task().initial(), budget) instanceof Answer.Solved solved
          ? Optional.of(solved.plan())
          : Optional.empty();
    }
  }

  double losses() {
    long lost =
        LongStream.rangeClosed(1, EPISODES)
            .mapToObj(seed -> new Setup(world, Interference.NONE, baseline, seed, timeout))
            .filter(setup -> !Episodes.trace(setup, event -> {}).success())
            .count();
    return (double) lost / EPISODES;
  }

  double flatStates() {
    return path.stream().filter(this::isFlat).count() / steps();
  }

  double detour() {
    return steps() / Math.max(1, distance(task.initial()));
  }

  double irreversible() {
    return path.stream()
        .flatMapToDouble(
            state ->
                successors(state)
                    .filter(next -> !next.equals(state))
                    .mapToDouble(next -> successors(next).anyMatch(state::equals) ? 0 : 1))
        .average()
        .orElse(0);
  }

  double steps() {
    return path.size();
  }

  private boolean isFlat(State state) {
    int here = distance(state);
    return successors(state).noneMatch(next -> distance(next) < here);
  }

  private Stream<State> successors(State state) {
    return task.actions().stream()
        .filter(action -> action.isApplicable(state))
        .map(action -> task.apply(action, state));
  }

  private int distance(State state) {
    return estimator.estimate(state).orElse(Integer.MAX_VALUE);
  }
}
