package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Regressions.Case;
import dev.replan.planning.search.engine.AStar;
import dev.replan.planning.search.engine.Dominance;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.engine.Space;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.Bounds;
import dev.replan.planning.search.space.Prices;
import dev.replan.planning.search.space.Relevance;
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
    if (task.isNumeric()) {
      throw Regressions.refusal("numeric fluents", task.quantities().get(0).name());
    }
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
    Meter meter = new Meter();
    Subgoals space = new Subgoals(prices, meter);
    Heuristic pairCosts = space.new Estimates();
    return new SearchRun(
            task,
            space,
            meter,
            start -> new AStar(space, pairCosts, weight, maxStates, meter, start))
        .provingCheapest(weight == 1 && prices.arePlain());
  }

  private final class Subgoals implements Space {
    private final Prices prices;
    private final Meter meter;
    private final MutableState from = task.initial().mutableCopy();
    private final Subgoal visited = new Subgoal(from.wordCount());
    private final Subgoal scratch = new Subgoal(from.wordCount());
    private final Dominance dominance = Dominance.none(words());
    private final double[] costs = new double[cases.size()];
    private ReachableValues reachable = new ReachableValues(task, actions, facts, from);

    Subgoals(Prices prices, Meter meter) {
      this.meter = meter;
      this.prices = prices;
    }

    @Override
    public int words() {
      return 2 * from.wordCount();
    }

    @Override
    public int roots() {
      return goals.size();
    }

    @Override
    public void start(long[] state) {
      from.loadWords(state, 0);
      task.derive(from);
      from.copyWords(state, 0);
      prices.redraw();
      reachable = new ReachableValues(task, actions, facts, from);
      Arrays.setAll(costs, i -> cost(cases.get(i)));
      meter.charge(reachable.work() + 300L * costs.length);
    }

    /** Costs and procedural conditions read only facts that stay as they are at the start. */
    private double cost(Case each) {
      return isPossible(each.precondition())
          ? prices.of(each.action(), from)
          : Double.POSITIVE_INFINITY;
    }

    private boolean isPossible(Clause clause) {
      for (Bounds range : clause.bounds()) {
        if (!reachable.allows(range.fact(), range.low(), range.high())) {
          return false;
        }
      }
      return clause.code().isEmpty() || clause.code().stream().allMatch(code -> code.holds(from));
    }

    @Override
    public boolean root(int index, long[] state, long[] node) {
      facts.forEach(scratch::free);
      scratch.require(goals.get(index));
      scratch.store(node);
      return isPossible(goals.get(index));
    }

    @Override
    public boolean isGoal(long[] node) {
      visited.load(node);
      for (Fact fact : facts) {
        if (!visited.admits(fact, from.value(fact))) {
          return false;
        }
      }
      return true;
    }

    @Override
    public void listOperators(long[] node, IntList out) {
      visited.load(node);
      out.clear();
      for (int index = 0; index < costs.length; index++) {
        if (costs[index] < Double.POSITIVE_INFINITY
            && visited.constrainsAny(cases.get(index).effects())) {
          out.add(index);
        }
      }
      meter.charge(50L * costs.length + 200L * out.size());
    }

    @Override
    public double follow(int index, long[] node, long[] next) {
      Case each = cases.get(index);
      List<Effect> effects = each.effects();
      visited.load(node);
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
    public Dominance dominance() {
      return dominance;
    }

    @Override
    public List<Action> steps(IntList path) {
      Action[] steps = new Action[path.size()];
      Arrays.setAll(steps, i -> cases.get(path.get(steps.length - 1 - i)).action());
      return List.of(steps);
    }

    /** The dearest pair of a subgoal's literals, from the state that the space starts in. */
    private final class Estimates implements Heuristic {
      private final PairCosts.Table table = pairs.new Table(meter);

      @Override
      public void start(long[] state) {
        table.start(from);
      }

      @Override
      public boolean isPreparing() {
        return !table.isComplete();
      }

      @Override
      public void prepare() {
        table.refine(costs);
      }

      @Override
      public double estimate(long[] subgoal, int node, StateRegistry nodes) {
        scratch.load(subgoal);
        meter.charge(15L * facts.size());
        for (Fact fact : facts) {
          if (!reachable.allows(fact, scratch.low(fact), scratch.high(fact))) {
            return DEAD_END;
          }
        }
        return scratch.estimate(table);
      }

      @Override
      public boolean isHopeless() {
        return !reachable.allows(task.goal());
      }
    }
  }
}
