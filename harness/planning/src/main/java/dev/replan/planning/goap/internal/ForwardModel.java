package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.crafting.Care;
import dev.replan.planning.search.crafting.Cookbook;
import dev.replan.planning.search.crafting.CraftingSearch;
import dev.replan.planning.search.crafting.ProofOrPlan;
import dev.replan.planning.search.engine.AStar;
import dev.replan.planning.search.engine.Dominance;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.heuristic.Patterns;
import dev.replan.planning.search.heuristic.Projection;
import dev.replan.planning.search.space.Flags;
import dev.replan.planning.search.space.ForwardSpace;
import dev.replan.planning.search.space.Prices;
import dev.replan.planning.search.space.Relevance;
import dev.replan.planning.search.space.Transitions;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Search from the state towards the goal, over the relevant actions and facts alone. */
public final class ForwardModel implements Model {
  private final Task task;
  private final List<Action> actions;
  private final List<Fact> facts;
  private final Transitions transitions;
  private final Dominance dominance;
  private final Projection[] projections;
  private final int workOfEstimate;
  private final @Nullable Cookbook cookbook;

  public ForwardModel(Task task) {
    Relevance relevance = new Relevance(task);
    this.task = task;
    this.actions = relevance.actions();
    this.facts = relevance.facts();
    this.transitions = Transitions.of(task, new Flags(task), relevance);
    this.dominance = Dominance.none(task.initial().wordCount());
    this.projections = Patterns.project(task, relevance).toArray(Projection[]::new);
    this.workOfEstimate = Arrays.stream(projections).mapToInt(Projection::work).sum();
    Comparator<Action> byIndex = Comparator.comparingInt(Action::index);
    List<Action> operators = actions;
    this.cookbook =
        Cookbook.of(task, relevance, action -> Collections.binarySearch(operators, action, byIndex))
            .orElse(null);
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
    return newSearch(prices, weight, maxStates, Care.THOROUGH);
  }

  /** Returns a search for an agent, to which a good plan at once is worth more than a proof. */
  public Resumable newHurriedSearch(Prices prices, long maxStates) {
    return newSearch(prices, 1, maxStates, Care.HURRIED);
  }

  private Resumable newSearch(Prices prices, double weight, long maxStates, Care care) {
    Meter meter = new Meter();
    ForwardSpace space = new ForwardSpace(transitions, dominance, prices, meter);
    return new SearchRun(
            task,
            space,
            meter,
            start -> {
              AStar exact =
                  new AStar(space, new Distances(start, meter), weight, maxStates, meter, start);
              Cookbook book = cookbook;
              return book == null
                  ? exact
                  : new ProofOrPlan(
                      exact, book, care, () -> new CraftingSearch(book, care, space, meter, start));
            })
        .provingCheapest(weight == 1 && prices.arePlain());
  }

  private double sumProjections(long[] state) {
    double sum = 0;
    for (Projection projection : projections) {
      sum += projection.distance(state);
    }
    return sum;
  }

  /** The pattern databases as the heuristic of one search. */
  private final class Distances implements Heuristic {
    private final long[] start;
    private final Meter meter;

    Distances(long[] start, Meter meter) {
      this.start = start;
      this.meter = meter;
    }

    @Override
    public double estimate(long[] state, int node, StateRegistry nodes) {
      meter.charge(workOfEstimate);
      return sumProjections(state);
    }

    @Override
    public boolean isHopeless() {
      MutableState from = task.initial().mutableCopy();
      from.loadWords(start, 0);
      ReachableValues reachable = new ReachableValues(task, actions, facts, from);
      boolean hopeless =
          task.goal().isContradictory()
              || !reachable.allows(task.goal())
              || (cookbook != null && reachable.fallsShort(task, actions, facts));
      meter.charge(reachable.work());
      return hopeless;
    }
  }
}
