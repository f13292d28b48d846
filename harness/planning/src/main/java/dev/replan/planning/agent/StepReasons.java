package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what each step of an agent's plan is for. */
final class StepReasons {
  private final List<Course.Step> steps;
  private final Condition goal;

  /** The state before each step, and after the last. */
  private final List<State> states = new ArrayList<>();

  private StepReasons(AgentParts parts, Course course, Condition goal) {
    Executor<?> executor = parts.executor();
    this.steps = course.steps().subList(executor.position(), course.steps().size());
    this.goal = goal;
    states.add(executor.outset().snapshot());
    for (Course.Step step : steps) {
      states.add(parts.task().apply(step.action(), states.get(states.size() - 1)));
    }
  }

  /** Returns an indented line for each step, or for each run of equal steps. */
  static String of(AgentParts parts, Condition goal) {
    Course course = Objects.requireNonNull(parts.executor().course());
    StepReasons reasons = new StepReasons(parts, course, goal);
    StringBuilder text = new StringBuilder();
    List<Course.Step> steps = reasons.steps;
    int first = 0;
    double cost = 0;
    for (int i = 0; i < steps.size(); i++) {
      Action action = steps.get(i).action();
      cost += action.cost(reasons.states.get(i));
      if (i == steps.size() - 1 || steps.get(i + 1).action() != action) {
        text.append("\n  ").append(action).append(parts.executor().targetsOf(action));
        text.append(i > first ? ", " + (i - first + 1) + " times" : "");
        text.append(", cost ").append(number(cost)).append(reasons.purpose(i));
        first = i + 1;
        cost = 0;
      }
    }
    return text.toString();
  }

  static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .round(MathContext.DECIMAL32)
            .stripTrailingZeros()
            .toPlainString()
        : Double.toString(value);
  }

  /** Finds the first condition that would not hold without a step. */
  private String purpose(int step) {
    Map<Fact, Integer> changes = new HashMap<>();
    for (Effect effect : steps.get(step).action().effects()) {
      int before = states.get(step).value(effect.fact());
      changes.put(effect.fact(), states.get(step + 1).value(effect.fact()) - before);
    }
    for (int later = step + 1; later <= steps.size(); later++) {
      State with = states.get(later);
      MutableState without = with.mutableCopy();
      changes.forEach(
          (fact, change) -> {
            long undone = (long) with.value(fact) - change;
            without.setValue(fact, (int) Math.max(fact.min(), Math.min(fact.max(), undone)));
          });
      Condition promise = later == steps.size() ? goal : Condition.always();
      Condition wanted = lost(promise.and(steps.get(later - 1).promise()), with, without);
      if (wanted != null) {
        return ": the goal needs " + wanted;
      }
      Action user = later < steps.size() ? steps.get(later).action() : null;
      wanted = user == null ? null : lost(user.precondition(), with, without);
      if (wanted != null) {
        return ": " + user + " needs " + wanted;
      }
    }
    return "";
  }

  private static @Nullable Condition lost(Condition whole, StateView with, StateView without) {
    return whole.holds(with) && !whole.holds(without)
        ? ConditionAnalysis.unmet(whole, without)
        : null;
  }
}
