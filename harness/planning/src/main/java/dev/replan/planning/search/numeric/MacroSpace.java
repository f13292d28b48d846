package dev.replan.planning.search.numeric;

import dev.replan.planning.Action;
import dev.replan.planning.search.engine.Dominance;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Space;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.List;

/**
 * A task's states, with edges that take many steps at once beside those that take one. So a search
 * is as complete here as in the task. No edge has a cost.
 *
 * <p>The first operators pursue all goals, or one. Then come three for each action: repeat it while
 * it applies, repeat it until a subgoal is met, and take it once.
 */
final class MacroSpace implements Space {
  private static final int EXHAUST = 0;
  private static final int JUMP = 1;
  private static final int ONCE = 2;
  private static final int KINDS = 3;

  private final ForwardSpace task;
  private final SubgoalGraph subgoals;
  private final Repeats repeats;
  private final boolean pursues;
  private final int firstOfActions;
  private final Walk walk;
  private final MeansEnds pursuit;
  private final IntList actions = new IntList();
  private final IntList awaited = new IntList();

  MacroSpace(ForwardSpace task, SubgoalCosts costs, Repeats repeats, boolean pursues) {
    this.task = task;
    this.subgoals = costs.subgoals;
    this.repeats = repeats;
    this.pursues = pursues;
    firstOfActions = 1 + subgoals.goals.length;
    walk = new Walk(task);
    pursuit = new MeansEnds(costs, walk);
  }

  /** Returns the action that an operator takes or repeats, or -1 for a pursuit. */
  private int actionOf(int operator) {
    return operator < firstOfActions ? -1 : (operator - firstOfActions) / KINDS;
  }

  private boolean exhausts(int operator) {
    return (operator - firstOfActions) % KINDS == EXHAUST;
  }

  /** Returns a heuristic whose advice on actions is turned into advice on these operators. */
  Heuristic advisedBy(Heuristic guide) {
    return new Heuristic() {
      @Override
      public double estimate(long[] state, int node, StateRegistry nodes) {
        return guide.estimate(state, node, nodes);
      }

      @Override
      public Advice advise(int operator) {
        if (operator < firstOfActions) {
          return Advice.PLANNED;
        }
        Advice advice = guide.advise(actionOf(operator));
        return advice == Advice.PLANNED && exhausts(operator) ? Advice.HELPFUL : advice;
      }
    };
  }

  @Override
  public void listOperators(long[] state, IntList out) {
    out.clear();
    if (pursues) {
      out.add(0);
      for (int i = 0; i < subgoals.goals.length; i++) {
        if (!subgoals.holds(subgoals.goals[i], state)) {
          out.add(1 + i);
        }
      }
    }
    task.listOperators(state, actions);
    for (int i = 0; i < actions.size(); i++) {
      int first = firstOfActions + KINDS * actions.get(i);
      if (repeats.isBounded(actions.get(i))) {
        out.add(first + EXHAUST);
      }
      if (repeats.isRepeatable(actions.get(i))) {
        out.add(first + JUMP);
      }
      out.add(first + ONCE);
    }
  }

  @Override
  public double follow(int operator, long[] state, long[] next) {
    walk.begin(state);
    int action = actionOf(operator);
    int least = 2;
    if (operator == 0) {
      pursuit.pursueAll();
    } else if (action < 0) {
      pursuit.pursue(subgoals.goals[operator - 1]);
    } else if ((operator - firstOfActions) % KINDS == ONCE) {
      walk.take(action);
      least = 1;
    } else if (exhausts(operator)) {
      boolean more = true;
      while (more) {
        more = walk.take(action) && !task.isGoal(walk.state());
      }
    } else {
      jump(action, state);
    }
    System.arraycopy(walk.state(), 0, next, 0, next.length);
    return walk.steps().size() < least ? Double.POSITIVE_INFINITY : 0;
  }

  /** Repeats an action until one of the subgoals that its first step brings nearer is met. */
  private void jump(int action, long[] state) {
    walk.take(action);
    awaited.clear();
    for (int subgoal : repeats.served(action)) {
      if (!subgoals.holds(subgoal, walk.state())
          && subgoals.gap(subgoal, walk.state()) < subgoals.gap(subgoal, state)) {
        awaited.add(subgoal);
      }
    }
    boolean waiting = !awaited.isEmpty();
    while (waiting && walk.take(action)) {
      for (int i = 0; i < awaited.size(); i++) {
        waiting &= !subgoals.holds(awaited.get(i), walk.state());
      }
    }
  }

  /** Returns the actions of a path from a state. */
  IntList unfold(long[] start, IntList path) {
    IntList steps = new IntList();
    long[] state = start.clone();
    for (int i = 0; i < path.size(); i++) {
      follow(path.get(i), state, state);
      for (int step = 0; step < walk.steps().size(); step++) {
        steps.add(walk.steps().get(step));
      }
    }
    return steps;
  }

  /** Takes a path that has been unfolded. */
  @Override
  public List<Action> steps(IntList path) {
    return task.steps(path);
  }

  @Override
  public int words() {
    return task.words();
  }

  @Override
  public void start(long[] state) {
    task.start(state);
  }

  @Override
  public int roots() {
    return task.roots();
  }

  @Override
  public boolean root(int index, long[] state, long[] node) {
    return task.root(index, state, node);
  }

  @Override
  public boolean isGoal(long[] state) {
    return task.isGoal(state);
  }

  @Override
  public Dominance dominance() {
    return task.dominance();
  }
}
