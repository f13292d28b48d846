package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.Arrays;
import java.util.List;

/** Search from the state towards the goal, over the relevant actions and facts alone. */
public final class ForwardModel implements Model {
  private final Task task;
  private final List<Action> actions;
  private final List<Fact> facts;
  private final Operator[] operators;
  private final PackedCondition goal;
  private final Projection[] projections;
  private final boolean derives;

  public ForwardModel(Task task) {
    Relevance relevance = new Relevance(task);
    this.task = task;
    this.actions = relevance.actions();
    this.facts = relevance.facts();
    this.operators =
        actions.stream()
            .map(action -> new Operator(action, relevance.effects(action)))
            .toArray(Operator[]::new);
    this.goal = new PackedCondition(task.goal());
    this.projections = Patterns.project(task, relevance).toArray(Projection[]::new);
    this.derives = facts.stream().anyMatch(Relevance::isDerived);
  }

  /** Returns the actions that can help towards the goal. */
  public List<Action> actions() {
    return actions;
  }

  /** Returns the facts on which it depends whether there is a plan, and at what cost. */
  public List<Fact> facts() {
    return facts;
  }

  /** Returns a cost that no plan from this state undercuts. */
  public double lowerBound(StateView state) {
    long[] words = new long[state.wordCount()];
    state.copyWords(words, 0);
    return sumProjections(words);
  }

  @Override
  public Resumable newSearch(Prices prices, double weight, long maxStates) {
    return new AStar(new States(prices), weight, maxStates);
  }

  private double sumProjections(long[] state) {
    double sum = 0;
    for (Projection projection : projections) {
      sum += projection.distance(state);
    }
    return sum;
  }

  private static final class Operator {
    final Action action;
    final PackedCondition precondition;
    final Effect[] effects;
    final boolean conditional;

    Operator(Action action, List<Effect> effects) {
      this.action = action;
      this.precondition = new PackedCondition(action.precondition());
      this.effects = effects.toArray(Effect[]::new);
      this.conditional = effects.stream().anyMatch(Effect::isConditional);
    }
  }

  private final class States implements Space {
    private final Prices prices;
    private final MutableState from = task.initial().mutableCopy();
    private final MutableState visited = from.mutableCopy();
    private final MutableState derived = from.mutableCopy();

    States(Prices prices) {
      this.prices = prices;
    }

    @Override
    public int words() {
      return from.wordCount();
    }

    @Override
    public int operators() {
      return operators.length;
    }

    @Override
    public int start(StateView state) {
      from.load(state);
      task.derive(from);
      prices.redraw();
      return 1;
    }

    @Override
    public boolean root(int index, long[] node) {
      from.copyWords(node, 0);
      return true;
    }

    @Override
    public boolean visit(long[] node) {
      visited.loadWords(node, 0);
      return goal.holds(node, visited);
    }

    @Override
    public double follow(int index, long[] node, long[] next) {
      Operator operator = operators[index];
      if (!operator.precondition.holds(node, visited)) {
        return Double.POSITIVE_INFINITY;
      }
      if (node.length == 1) {
        next[0] = node[0];
      } else {
        System.arraycopy(node, 0, next, 0, node.length);
      }
      for (Effect effect : operator.effects) {
        if (!operator.conditional || effect.condition().holds(visited)) {
          effect.fact().write(next, effect.result(effect.fact().read(next)));
        }
      }
      if (derives) {
        derived.loadWords(next, 0);
        task.derive(derived);
        derived.copyWords(next, 0);
      }
      return prices.of(operator.action, visited);
    }

    @Override
    public double estimate(long[] node) {
      return sumProjections(node);
    }

    @Override
    public boolean isHopeless() {
      return task.goal().isContradictory()
          || !new Relaxation(task, actions, facts, from).allows(task.goal());
    }

    @Override
    public List<Action> steps(int[] path) {
      Action[] steps = new Action[path.length];
      Arrays.setAll(steps, i -> operators[path[i]].action);
      return List.of(steps);
    }
  }
}
