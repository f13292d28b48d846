package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One decision's best plan so far, as old plans, new ones and the finds of a search are offered.
 */
final class Shortlist {
  private final Experience known;
  private final HopefulTask hopeful;
  private final Pricing pricing;
  private final Task task;
  private final Prospect start;
  private final MutableState[] scratch;
  private @Nullable Prospect best;

  Shortlist(Experience known, Pricing pricing, State state) {
    this.known = known;
    this.hopeful = known.hopeful();
    this.pricing = pricing;
    this.task = known.anatomy.task;
    this.start = Prospect.start(state);
    this.scratch = new MutableState[] {state.mutableCopy(), state.mutableCopy()};
  }

  Prospect start() {
    return start;
  }

  Pricing pricing() {
    return pricing;
  }

  boolean isEmpty() {
    return best == null;
  }

  double bound() {
    return best == null ? Double.POSITIVE_INFINITY : best.cost();
  }

  /** Returns for how long the best plan is likely to wait for the world; for ever without one. */
  double waiting() {
    return best == null ? Double.POSITIVE_INFINITY : best.waiting();
  }

  List<Action> steps() {
    return best == null ? List.of() : best.steps();
  }

  /** Offers a beginning followed by those of some steps that are possible when their turn comes. */
  void offer(Prospect beginning, List<Action> steps) {
    List<Action> possible = possibleOf(steps, beginning.state());
    if (possible == null) {
      return;
    }
    Prospect plan = beginning;
    for (int i = 0; i < possible.size() && plan.cost() < bound(); i++) {
      plan = pricing.extend(plan, possible.get(i));
    }
    plan = plan.cost() < bound() ? pricing.finish(plan) : plan;
    if (plan.cost() < bound()) {
      best = plan;
    }
  }

  /** Tries the best plan without each of its steps, and without what then becomes impossible. */
  void shorten(long untilWork) {
    Prospect kept = start;
    List<Action> steps = steps();
    for (int i = 0; i < steps.size() && known.meter.work() < untilWork; ) {
      double before = bound();
      offer(kept, steps.subList(i + 1, steps.size()));
      if (bound() < before) {
        steps = steps();
      } else {
        kept = pricing.extend(kept, steps.get(i++));
      }
    }
  }

  /**
   * Returns null if they miss the goal. The world's steps are put off until one of the agent's
   * cannot do without them, so that it waits at the last place where it can.
   */
  private @Nullable List<Action> possibleOf(List<Action> steps, State from) {
    List<Action> taken = new ArrayList<>();
    List<Action> awaited = new ArrayList<>();
    scratch[0].load(from);
    for (Action step : steps) {
      if (!task.contains(step)) {
        awaited.add(step);
        continue;
      }
      if (task.goal().holds(scratch[taken.size() % 2])) {
        break;
      }
      if (meet(step.precondition(), awaited, taken)) {
        take(step, taken);
      }
    }
    known.meter.charge(2L * Work.TO_TEST * steps.size() + (long) Work.TO_APPLY * taken.size());
    return meet(task.goal(), awaited, taken) ? taken : null;
  }

  private boolean meet(Condition condition, List<Action> awaited, List<Action> taken) {
    while (!hopeful.mayHold(condition, scratch[taken.size() % 2])) {
      if (awaited.isEmpty()) {
        return false;
      }
      Action help = awaited.remove(0);
      if (hopeful.mayHold(help.precondition(), scratch[taken.size() % 2])) {
        take(help, taken);
      }
    }
    return true;
  }

  private void take(Action step, List<Action> taken) {
    task.apply(step, scratch[taken.size() % 2], scratch[1 - taken.size() % 2]);
    taken.add(step);
  }
}
