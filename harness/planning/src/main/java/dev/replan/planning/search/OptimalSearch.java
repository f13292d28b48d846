package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Task;

/**
 * The course of a {@code goap-optimal} call. An evaluation of LM-cut can cost as much as a hundred
 * states and spare only ten, so once a search proves hard, uniform-cost search runs beside it.
 */
final class OptimalSearch implements Search {
  static final int HEAD_START = 500;

  /** LM-cut's work for which the blind search may make a successor, in about half the time. */
  private static final int WORK_A_SUCCESSOR = 200;

  private final CompiledTask task;
  private final LandmarkCut heuristic;
  private final double weight;
  private final int headStart;

  /** Takes the evaluations that A* has to itself. */
  OptimalSearch(Task source, double weight, int headStart) {
    task = CompiledTask.of(source, true);
    heuristic = new LandmarkCut(task.relaxation(), new WholeCosts(source));
    this.weight = weight;
    this.headStart = headStart;
  }

  @Override
  public Answer run(long[] start, Meter meter) {
    return search(start, meter).toAnswer(task.transitions(), meter);
  }

  private Outcome search(long[] start, Meter meter) {
    if (task.transitions().isGoal(start)) {
      return new Outcome.Found(new IntList());
    }
    long workBefore = heuristic.work();
    Limit limit = meter.startEvaluation();
    if (limit != null) {
      return new Outcome.Stopped(limit);
    }
    if (heuristic.evaluateParent(start) == Double.POSITIVE_INFINITY) {
      return new Outcome.Exhausted();
    }
    AStarSearch guided = new AStarSearch(task, heuristic, weight, start, meter);
    AStarSearch blind = new AStarSearch(task, null, 1, start, meter);
    Outcome outcome = null;
    while (outcome == null) {
      limit = meter.check(guided.bytes() + (blind == null ? 0 : blind.bytes()));
      if (limit == Limit.MEMORY && blind != null) {
        blind = null;
      } else if (limit != null) {
        outcome = new Outcome.Stopped(limit);
      } else if (blind != null
          && meter.evaluations() > headStart
          && blind.generated() * WORK_A_SUCCESSOR < heuristic.work() - workBefore) {
        outcome = blind.step();
      } else {
        outcome = guided.step();
      }
    }
    return outcome;
  }
}
