package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods and steps chosen so far. Backtracking cuts both lists back. */
final class Draft {
  /** One use of a method. Two uses of the same method are different frames. */
  static final class Frame {
    final Choice choice;
    final Method method;
    final State before;
    final @Nullable Frame parent;
    final int depth;

    Frame(Choice choice, State before) {
      this.choice = choice;
      this.method = choice.method();
      this.before = before;
      this.parent = choice.parent();
      this.depth = parent == null ? 1 : parent.depth + 1;
    }
  }

  /** A method's condition, with the depth of the frame that it lasts for. */
  private record Lasting(Requirement requirement, int depth) {}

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
        new TraversalRecord(frames.stream().map(frame -> frame.choice.rank()).toList()),
        guards(),
        steps.stream().map(Step::promise).toList());
  }

  /** A method's condition guards its steps up to the one that is predicted to make it false. */
  private List<List<Requirement>> guards() {
    Set<Frame> entered = new HashSet<>();
    List<Lasting> lasting = new ArrayList<>();
    List<List<Requirement>> guards = new ArrayList<>();
    for (Step step : steps) {
      Deque<Frame> fresh = new ArrayDeque<>();
      Frame known = step.frame();
      for (; known != null && entered.add(known); known = known.parent) {
        fresh.push(known);
      }
      int shared = known == null ? 0 : known.depth;
      lasting.removeIf(old -> old.depth() > shared);
      fresh.forEach(frame -> enter(frame, lasting));
      guards.add(lasting.stream().map(Lasting::requirement).toList());
      lasting.removeIf(old -> !old.requirement().condition().holds(step.after()));
    }
    return guards;
  }

  /** A condition that an enclosing method has too lasts at least as long there. */
  private static void enter(Frame frame, List<Lasting> lasting) {
    for (Condition condition : frame.method.lasting().conjuncts()) {
      if (lasting.stream().noneMatch(old -> old.requirement().condition().equals(condition))) {
        lasting.add(new Lasting(new Requirement(frame.method.toString(), condition), frame.depth));
      }
    }
  }
}
