package dev.replan.pddlworlds;

import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/** Which parts of the goal count at which time. A fact of the task says so for each. */
final class GoalSchedule {
  private final Map<BoolFact, GoalSpan> spans = new LinkedHashMap<>();
  private final NavigableSet<Double> times = new TreeSet<>();
  private final double lastArrival;
  private final Task task;

  GoalSchedule(List<GoalSpan> given, LiftedTask lifted, Grounding grounding) {
    for (int i = 0; i < given.size(); i++) {
      GoalSpan span = given.get(i);
      // A goal that always holds has no fact.
      Objects.requireNonNull(grounding.volatiles().get(lifted.wanted().get(i)))
          .forEach(wanted -> spans.put(wanted, span));
      times.addAll(List.of(span.arrives(), span.withdrawn()));
    }
    lastArrival = given.stream().mapToDouble(GoalSpan::arrives).max().orElse(0);
    MutableState start = grounding.task().initial().mutableCopy();
    set(start, 0);
    task = spans.isEmpty() ? grounding.task() : grounding.task().withInitial(start);
  }

  /** Returns the task with the goals of the first moment in its start. */
  Task task() {
    return task;
  }

  double nextAfter(double time) {
    return Objects.requireNonNullElse(times.higher(time), Double.POSITIVE_INFINITY);
  }

  boolean haveAllArrived(double time) {
    return time >= lastArrival;
  }

  void set(MutableState state, double time) {
    spans.forEach((wanted, span) -> state.set(wanted, span.isWantedAt(time)));
  }

  /** Makes wanted exactly those goals that any win must meet. */
  void setLasting(MutableState state) {
    spans.forEach((wanted, span) -> state.set(wanted, span.stays()));
  }

  /** Returns the share that holds of the conditions that the goal has in a state. */
  double shareMet(StateView state) {
    List<Condition> parts = task.goal().conjuncts();
    long unwanted = spans.keySet().stream().filter(wanted -> !state.get(wanted)).count();
    long unmet = parts.stream().filter(part -> !part.holds(state)).count();
    return unmet == 0 ? 1 : 1 - (double) unmet / Math.max(unmet, parts.size() - unwanted);
  }
}
