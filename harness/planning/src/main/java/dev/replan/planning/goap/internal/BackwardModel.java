package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Regressions.Case;
import java.util.Arrays;
import java.util.List;

/**
 * Regression from the goal towards the state. A node is a subgoal: a lowest and a highest value for
 * each fact, packed as two states.
 */
public final class BackwardModel implements Model {
  private final Task task;
  private final List<Action> actions;
  private final List<Fact> facts;
  private final List<Clause> goals;
  private final List<Case> cases;
  private final PairCosts pairs;

  /**
   * Prepares a task.
   *
   * @throws IllegalArgumentException naming a feature that regression cannot express
   */
  public BackwardModel(Task task) {
    Relevance relevance = new Relevance(task);
    Regressions regressions = new Regressions(relevance);
    this.task = task;
    this.actions = relevance.actions();
    this.facts = relevance.facts();
    this.goals = regressions.goals(task);
    this.cases = regressions.cases();
    this.pairs = new PairCosts(goals, cases);
  }

  @Override
  public Resumable newSearch(Prices prices, double weight, long maxStates) {
    return new AStar(new Subgoals(prices), weight, maxStates);
  }

  private final class Subgoals implements Space {
    private final Prices prices;
    private final MutableState from = task.initial().mutableCopy();
    private final Subgoal visited = new Subgoal(from.wordCount());
    private final Subgoal scratch = new Subgoal(from.wordCount());
    private final PairCosts.Table table = pairs.new Table();
    private final double[] costs = new double[cases.size()];
    private Relaxation relaxation = new Relaxation(task, actions, facts, from);

    Subgoals(Prices prices) {
      this.prices = prices;
    }

    @Override
    public int words() {
      return 2 * from.wordCount();
    }

    @Override
    public int operators() {
      return cases.size();
    }

    @Override
    public int start(StateView state) {
      from.load(state);
      task.derive(from);
      prices.redraw();
      relaxation = new Relaxation(task, actions, facts, from);
      Arrays.setAll(costs, i -> cost(cases.get(i)));
      table.start(from);
      return goals.size();
    }

    /** Costs and procedural conditions read only facts that stay as they are at the start. */
    private double cost(Case each) {
      return isPossible(each.precondition())
          ? prices.of(each.action(), from)
          : Double.POSITIVE_INFINITY;
    }

    private boolean isPossible(Clause clause) {
      return clause.bounds().stream().allMatch(b -> relaxation.allows(b.fact(), b.low(), b.high()))
          && clause.code().stream().allMatch(code -> code.holds(from));
    }

    @Override
    public boolean warmUp() {
      return table.refine(costs);
    }

    @Override
    public boolean root(int index, long[] node) {
      facts.forEach(scratch::free);
      scratch.require(goals.get(index));
      scratch.store(node);
      return isPossible(goals.get(index));
    }

    @Override
    public boolean visit(long[] node) {
      visited.load(node);
      return facts.stream().allMatch(fact -> visited.admits(fact, from.value(fact)));
    }

    @Override
    public double follow(int index, long[] node, long[] next) {
      Case each = cases.get(index);
      List<Effect> effects = each.effects();
      if (costs[index] == Double.POSITIVE_INFINITY || !visited.constrainsAny(effects)) {
        return Double.POSITIVE_INFINITY;
      }
      scratch.load(node);
      if (!scratch.regress(effects)
          || !scratch.require(each.precondition())
          || !scratch.isLooserThan(visited, effects)) {
        return Double.POSITIVE_INFINITY;
      }
      scratch.store(next);
      return costs[index];
    }

    @Override
    public double estimate(long[] node) {
      scratch.load(node);
      for (Fact fact : facts) {
        if (!relaxation.allows(fact, scratch.low(fact), scratch.high(fact))) {
          return Double.POSITIVE_INFINITY;
        }
      }
      return scratch.estimate(table);
    }

    @Override
    public boolean isHopeless() {
      return !relaxation.allows(task.goal());
    }

    @Override
    public List<Action> steps(int[] path) {
      Action[] steps = new Action[path.length];
      Arrays.setAll(steps, i -> cases.get(path[path.length - 1 - i]).action());
      return List.of(steps);
    }
  }
}
