package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods and steps chosen so far. Backtracking cuts both lists back. */
final class Draft {
  /** One use of a method. Two uses of the same method are different frames. */
  static final class Frame {
    final Method method;
    final int rank;
    final @Nullable Frame parent;
    final int depth;

    Frame(Method method, int rank, @Nullable Frame parent) {
      this.method = method;
      this.rank = rank;
      this.parent = parent;
      this.depth = parent == null ? 1 : parent.depth + 1;
    }
  }

  private record Step(Action action, Frame frame, State after, Condition promise) {}

  private final Task task;
  private final List<Frame> frames = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private State start;

  Draft(Task task) {
    this.task = task;
    this.start = task.initial();
  }

  void restart(State from) {
    start = from;
    cutBack(0, 0);
  }

  void cutBack(int frameCount, int stepCount) {
    frames.subList(frameCount, frames.size()).clear();
    steps.subList(stepCount, steps.size()).clear();
  }

  int frameCount() {
    return frames.size();
  }

  int stepCount() {
    return steps.size();
  }

  /** Returns the state after the steps so far. */
  State state() {
    return steps.isEmpty() ? start : steps.get(steps.size() - 1).after();
  }

  void add(Frame frame) {
    frames.add(frame);
  }

  void add(Action action, Frame frame, Condition promise) {
    steps.add(new Step(action, frame, task.apply(action, state()), promise));
  }

  Plan plan() {
    return new Plan(steps.stream().map(Step::action).toList());
  }

  Branch branch() {
    return new Branch(
        plan(),
        frames.stream().map(frame -> frame.method.toString()).toList(),
        frames.stream().map(frame -> frame.rank).toList(),
        guards(),
        steps.stream().map(Step::promise).toList());
  }

  /** A method's condition guards its steps up to the one that is predicted to make it false. */
  private List<Condition> guards() {
    Map<Frame, List<Condition>> remaining = new HashMap<>();
    List<Condition> guards = new ArrayList<>();
    for (Step step : steps) {
      List<Condition> guard = new ArrayList<>();
      for (Frame frame = step.frame(); frame != null; frame = frame.parent) {
        List<Condition> own =
            remaining.computeIfAbsent(frame, f -> new ArrayList<>(f.method.lasting().conjuncts()));
        guard.addAll(own);
        own.removeIf(condition -> !condition.holds(step.after()));
      }
      guards.add(Condition.all(guard.stream().distinct().toList()));
    }
    return guards;
  }
}
