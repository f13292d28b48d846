package dev.replan.planning.search.greedy;

import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.heuristic.Relaxation;
import dev.replan.planning.search.heuristic.Relaxer;
import dev.replan.planning.search.space.Flags;
import dev.replan.planning.search.space.ForwardSpace;
import dev.replan.planning.search.space.Polarity;
import dev.replan.planning.search.space.Prices;
import dev.replan.planning.search.space.Transitions;

/** The views of a task that {@code goap} and {@code goap-optimal} work on. Threads may share it. */
public record CompiledTask(
    Task task, Flags flags, Transitions transitions, Relaxation relaxation, Polarity polarity) {

  public static CompiledTask of(Task task) {
    Flags flags = new Flags(task);
    return new CompiledTask(
        task,
        flags,
        Transitions.of(task, flags),
        Relaxer.relax(task, flags),
        new Polarity(task, flags));
  }

  /** Returns a space for a search that wants any plan. */
  public ForwardSpace greedySpace(Meter meter) {
    return new ForwardSpace(transitions, polarity.dominance(), new Prices(0, 0), meter);
  }

  /** Returns a space that keeps every state from which a plan may be cheaper. */
  public ForwardSpace exactSpace(Meter meter) {
    return new ForwardSpace(transitions, polarity.dominanceAtSameCost(), new Prices(0, 0), meter);
  }
}
