package dev.replan.adapters.internal.pddl4j;

import static dev.replan.adapters.internal.pddl4j.Pddl4jSolver.NO_TIMEOUT;

import dev.replan.planning.Answer;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import fr.uga.pddl4j.encoding.CodedProblem;
import fr.uga.pddl4j.heuristics.relaxation.Heuristic;
import fr.uga.pddl4j.planners.statespace.search.strategy.EnforcedHillClimbing;
import fr.uga.pddl4j.planners.statespace.search.strategy.GreedyBestFirstSearch;
import fr.uga.pddl4j.planners.statespace.search.strategy.Node;
import java.util.Optional;

/** PDDL4J's FF: enforced hill-climbing, and greedy best-first search where that fails. */
public final class Pddl4jFf implements Planner {
  @Override
  public String name() {
    return "pddl4j-ff";
  }

  @Override
  public String description() {
    return "PDDL4J's FF, in process: hill-climbing, then greedy search";
  }

  @Override
  public Solver prepare(Task task) {
    return Pddl4jSolver.prepare(
        task, (problem, guard) -> climb(problem, guard).or(() -> searchGreedily(problem, guard)));
  }

  private static Optional<Node> climb(CodedProblem problem, SearchGuard guard) {
    guard.beginSearch(SearchGuard.Watch.PLATEAUS);
    try {
      return Optional.ofNullable(
          new EnforcedHillClimbing(NO_TIMEOUT, Heuristic.Type.FAST_FORWARD, 1).search(problem));
    } catch (SearchGuard.Stop stop) {
      if (stop.limit == Answer.Limit.INCOMPLETE) {
        return Optional.empty();
      }
      throw stop;
    }
  }

  private static Optional<Node> searchGreedily(CodedProblem problem, SearchGuard guard) {
    guard.beginSearch(SearchGuard.Watch.REPEATS);
    return Optional.ofNullable(
        new GreedyBestFirstSearch(NO_TIMEOUT, Heuristic.Type.FAST_FORWARD, 1).search(problem));
  }
}
