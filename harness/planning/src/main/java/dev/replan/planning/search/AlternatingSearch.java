package dev.replan.planning.search;

import dev.replan.planning.Answer.Limit;

/**
 * The last stage of {@code goap}: one run of lazy greedy search that ignores costs. FF's heuristic
 * and a count of landmarks take turns as in LAMA (Richter and Westphal 2010), and a further queue
 * favours novel states (Corrêa and Seipp 2025).
 */
final class AlternatingSearch {
  private final CompiledTask task;
  private final Meter meter;
  private final RelaxedPlan relaxedPlan;
  private final SeenStates seen;
  private final Frontier frontier;
  private final Novelty novelty;
  private final IntList applicable = new IntList();
  private final long[] atoms;
  private int shortestPlan = Integer.MAX_VALUE;
  private int fewestLandmarks = Integer.MAX_VALUE;

  AlternatingSearch(CompiledTask task, Meter meter) {
    this.task = task;
    this.meter = meter;
    int[] weights = Weights.uniform(task.transitions().actionCount());
    relaxedPlan = new RelaxedPlan(task.relaxation(), weights, Exploration.Order.CHEAPEST_LATE);
    seen = new SeenStates(task.dominance());
    frontier = new Frontier(task, seen, 2, 3);
    atoms = task.relaxation().newAtomSet();
    novelty = new Novelty(atoms.length);
  }

  Outcome run(long[] start) {
    LandmarkCount landmarks = new LandmarkCount(Landmarks.find(task.relaxation(), start, meter));
    long[] state = start.clone();
    int node = seen.add(state, SeenStates.NONE, SeenStates.NONE, 0);
    while (true) {
      boolean fresh = node != SeenStates.NONE;
      if (fresh && task.transitions().isGoal(state)) {
        return new Outcome.Found(seen.pathTo(node));
      }
      long bytes = seen.bytes() + frontier.bytes() + landmarks.bytes() + novelty.bytes();
      Limit limit = fresh ? meter.startEvaluation(bytes) : meter.check(bytes);
      if (limit != null) {
        return new Outcome.Stopped(limit);
      }
      if (fresh) {
        visit(node, state, landmarks);
      }
      if (frontier.isEmpty()) {
        return new Outcome.Exhausted();
      }
      node = frontier.advance(state);
    }
  }

  private void visit(int node, long[] state, LandmarkCount landmarks) {
    int length = relaxedPlan.evaluate(state);
    if (length == RelaxedPlan.DEAD_END) {
      return;
    }
    task.relaxation().atomsOf(state, atoms);
    int count = landmarks.evaluate(node, seen.parent(node), atoms);
    if (length < shortestPlan || count < fewestLandmarks) {
      shortestPlan = Math.min(shortestPlan, length);
      fewestLandmarks = Math.min(fewestLandmarks, count);
      frontier.boostHelpful();
    }
    int novelFirst = novelty.rank(count, atoms) * (landmarks.size() + 1) + count;
    int[] keys = {length, count, length, count, novelFirst};
    meter.countExpansion();
    task.transitions().listApplicable(state, applicable);
    for (int i = 0; i < applicable.size(); i++) {
      int action = applicable.get(i);
      // The first queue takes the relaxed plan's own actions, the second also their alternatives.
      int firstQueue = relaxedPlan.uses(action) ? 0 : relaxedPlan.isHelpedBy(action) ? 1 : 2;
      frontier.add(node, action, firstQueue, keys);
    }
  }
}
