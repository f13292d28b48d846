package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Condition;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Mends a broken plan. It keeps the steps that still work, and bridges each break by a
 * breadth-first search for a state from which the plan can go on.
 */
final class PlanRepair {
  /** For all the breaks of one plan. A longer bridge is better left to the planner. */
  static final int MOST_EVALUATIONS = 100;

  private record Node(State state, List<Action> bridge) {}

  private final Task task;

  /** Actions by their first precondition, so that one test rules out many of them. */
  private final Map<Condition, List<Action>> groups = new LinkedHashMap<>();

  private long evaluations;
  private long expansions;

  PlanRepair(Task task) {
    this.task = task;
    for (Action action : task.actions()) {
      List<Condition> parts = action.precondition().conjuncts();
      Condition first = parts.isEmpty() ? Condition.always() : parts.get(0);
      groups.computeIfAbsent(first, key -> new ArrayList<>()).add(action);
    }
  }

  /** Returns a plan that reaches the goal from a state, or gives up. */
  Answer mend(List<Action> broken, State from) {
    evaluations = 0;
    expansions = 0;
    List<Action> mended = new ArrayList<>();
    State state = from;
    int next = 0;
    while (!task.goal().holds(state)) {
      if (next < broken.size() && broken.get(next).isApplicable(state)) {
        mended.add(broken.get(next));
        state = task.apply(broken.get(next++), state);
        continue;
      }
      List<Action> rest = broken.subList(next, broken.size());
      Node joint = bridge(state, rest);
      if (joint == null) {
        return new Answer.GaveUp(Answer.Limit.INCOMPLETE, new Effort(evaluations, expansions));
      }
      mended.addAll(joint.bridge());
      state = joint.state();
      next += firstPossible(rest, state);
    }
    return new Answer.Solved(new Plan(mended), new Effort(evaluations, expansions));
  }

  private @Nullable Node bridge(State from, List<Action> rest) {
    Queue<Node> open = new ArrayDeque<>(List.of(new Node(from, List.of())));
    Set<State> seen = new HashSet<>(Set.of(from));
    while (!open.isEmpty() && evaluations < MOST_EVALUATIONS) {
      Node node = open.remove();
      evaluations++;
      if (task.goal().holds(node.state()) || firstPossible(rest, node.state()) < rest.size()) {
        return node;
      }
      expansions++;
      for (Action action : applicable(node.state())) {
        // The rest could never be evaluated.
        if (evaluations + open.size() >= MOST_EVALUATIONS) {
          break;
        }
        State after = task.apply(action, node.state());
        if (seen.add(after)) {
          List<Action> bridge = new ArrayList<>(node.bridge());
          bridge.add(action);
          open.add(new Node(after, bridge));
        }
      }
    }
    return null;
  }

  private List<Action> applicable(State state) {
    List<Action> actions = new ArrayList<>();
    groups.forEach(
        (first, group) -> {
          if (first.holds(state)) {
            group.stream().filter(action -> action.isApplicable(state)).forEach(actions::add);
          }
        });
    return actions;
  }

  private static int firstPossible(List<Action> steps, State state) {
    int step = 0;
    while (step < steps.size() && !steps.get(step).isApplicable(state)) {
      step++;
    }
    return step;
  }
}
