package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.search.engine.Dominance;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Space;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states of a task, from the start towards the goal. It belongs to one search. */
public final class ForwardSpace implements Space {
  private final Transitions transitions;
  private final Operator[] operators;
  private final Dominance dominance;
  private final Prices prices;
  private final Meter meter;
  private final MutableState view;
  private final Axioms.@Nullable Deriver deriver;
  private final int words;
  private final long[] before;
  private boolean exact = true;

  public ForwardSpace(Transitions transitions, Dominance dominance, Prices prices, Meter meter) {
    this.transitions = transitions;
    this.dominance = dominance;
    this.prices = prices;
    this.meter = meter;
    operators = transitions.operators;
    view = transitions.task.initial().mutableCopy();
    deriver = transitions.axioms.newDeriver();
    words = view.wordCount();
    before = new long[words];
  }

  @Override
  public int words() {
    return words;
  }

  @Override
  public void start(long[] state) {
    exact = true;
    prices.redraw();
    derive(state);
  }

  @Override
  public int roots() {
    return 1;
  }

  @Override
  public boolean root(int index, long[] state, long[] node) {
    Bits.copy(state, 0, node, 0, words);
    return true;
  }

  @Override
  public boolean isGoal(long[] state) {
    show(state);
    return transitions.goal.holds(state, view);
  }

  public boolean isApplicable(int operator, long[] state) {
    int key = transitions.keyFlags[operator];
    if (key >= 0 && !Bits.get(state, key)) {
      meter.charge(2);
      return false;
    }
    show(state);
    meter.charge(10);
    return operators[operator].precondition.holds(state, view);
  }

  /** Returns the first position from {@code from} on whose step applies, or the list's size. */
  public int firstApplicable(IntList steps, int from, long[] state) {
    int[] keys = transitions.keyFlags;
    int step = from;
    for (; step < steps.size(); step++) {
      int key = keys[steps.get(step)];
      if ((key < 0 || Bits.get(state, key)) && isApplicable(steps.get(step), state)) {
        break;
      }
    }
    meter.charge(step - from);
    return step;
  }

  @Override
  public void listOperators(long[] state, IntList out) {
    show(state);
    out.clear();
    if (operators.length <= ActionIndex.MAX_UNSPLIT) {
      for (int operator = 0; operator < operators.length; operator++) {
        if (operators[operator].precondition.holds(state, view)) {
          out.add(operator);
        }
      }
      meter.charge(8L * operators.length);
      return;
    }
    int looks = transitions.index.list(state, out);
    meter.charge(words + 3L * looks + 8L * out.size());
    int kept = 0;
    boolean sorted = true;
    for (int i = 0; i < out.size(); i++) {
      int operator = out.get(i);
      if (operators[operator].precondition.holds(state, view)) {
        sorted &= kept == 0 || out.get(kept - 1) < operator;
        out.set(kept++, operator);
      }
    }
    out.truncate(kept);
    if (!sorted) {
      out.sort();
      meter.charge(10L * kept);
    }
  }

  @Override
  public double follow(int operator, long[] state, long[] next) {
    apply(operator, state, next);
    return cost(operator, state);
  }

  /** Returns what an operator costs this searcher in a state. */
  public double cost(int operator, long[] state) {
    Action action = operators[operator].action;
    if (!action.hasFixedCost()) {
      view.loadWords(state, 0);
    }
    return prices.of(action, view);
  }

  /** Writes the state after an operator to another array, without testing the precondition. */
  public void apply(int operator, long[] state, long[] next) {
    Operator compiled = operators[operator];
    Bits.copy(state, 0, next, 0, words);
    if (!compiled.isPlain()) {
      show(state);
    }
    exact &= compiled.apply(state, view, next);
    meter.charge(15 + words / 2 + 6L * compiled.slowEffects());
    derive(next);
  }

  /** The same in place, which mostly saves copying the state. */
  public void advance(int operator, long[] state) {
    if (operators[operator].applyIfBlind(state)) {
      meter.charge(6);
      derive(state);
    } else {
      Bits.copy(state, 0, before, 0, words);
      apply(operator, before, state);
    }
  }

  @Override
  public boolean isExact() {
    return exact;
  }

  @Override
  public Dominance dominance() {
    return dominance;
  }

  @Override
  public List<Action> steps(IntList path) {
    Action[] steps = new Action[path.size()];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = operators[path.get(i)].action;
    }
    return List.of(steps);
  }

  private void derive(long[] state) {
    if (deriver != null) {
      meter.charge(words + 10L * deriver.derive(state));
    }
  }

  private void show(long[] state) {
    if (transitions.needsView) {
      view.loadWords(state, 0);
    }
  }
}
