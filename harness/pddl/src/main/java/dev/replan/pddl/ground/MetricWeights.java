package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.planning.LinearSum;
import dev.replan.planning.Quantity;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.HashMap;
import java.util.Map;

/**
 * What a step, and a unit more of each function, add to the cost. A metric to maximise is negated.
 */
final class MetricWeights {
  private final Map<GroundAtom, Double> byFunction = new HashMap<>();
  private final double ofStep;

  MetricWeights(LiftedTask task) {
    TaskBuilder scratch = Task.builder("metric");
    Quantity steps = scratch.quantity("steps", 0);
    Map<GroundAtom, Quantity> unknowns = new HashMap<>();
    LinearSum metric =
        QuantityTable.linear(
                task.metric().value(),
                leaf -> {
                  if (!(leaf instanceof Expression.FunctionValue value)) {
                    return LinearSum.of(steps);
                  }
                  int[] none = {};
                  return value.isFluent()
                      ? LinearSum.of(
                          unknowns.computeIfAbsent(
                              value.function().ground(none),
                              key -> scratch.quantity("" + unknowns.size(), 0)))
                      : LinearSum.of(value.value(task.values(), none));
                })
            .times(task.metric().isMaximised() ? -1 : 1);
    unknowns.forEach((function, unknown) -> byFunction.put(function, metric.factorOf(unknown)));
    ofStep = metric.factorOf(steps);
  }

  double ofStep() {
    return ofStep;
  }

  double of(GroundAtom function) {
    return byFunction.getOrDefault(function, 0.0);
  }
}
