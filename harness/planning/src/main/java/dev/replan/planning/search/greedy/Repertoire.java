package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.AStar;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Heuristic.Advice;
import dev.replan.planning.search.engine.LazySearch;
import dev.replan.planning.search.engine.LazySearch.Order;
import dev.replan.planning.search.engine.LazySearch.Thrift;
import dev.replan.planning.search.engine.LazySearch.Turn;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Portfolio;
import dev.replan.planning.search.engine.Succession;
import dev.replan.planning.search.heuristic.LandmarkCount;
import dev.replan.planning.search.heuristic.LandmarkCut;
import dev.replan.planning.search.heuristic.NovelLandmarks;
import dev.replan.planning.search.heuristic.Penalties;
import dev.replan.planning.search.heuristic.Relaxation;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.heuristic.Settling;
import dev.replan.planning.search.heuristic.Weights;
import dev.replan.planning.search.heuristic.WholeCosts;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.numeric.NumericSearches;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The searches that {@code goap} draws on, for one task and one thread. */
public final class Repertoire {
  /** The weights of the heuristic in the rounds of an anytime search, as in LAMA. */
  private static final double[] WEIGHTS = {5, 3, 2, 1.5, 1};

  private static final long FIRST_NEIGHBOURHOOD = 500_000;

  private final CompiledTask task;
  private final ForwardSpace space;
  private final Meter meter;
  private final @Nullable NumericSearches numeric;
  private final int[] weights;
  private final Settling settling;
  private final boolean journey;

  // Making these takes longer than most calls, so they are kept once they have been needed.
  private @Nullable Lookahead careful;
  private @Nullable Function<long[], Climber> probes;
  private @Nullable Lookahead bold;

  public Repertoire(CompiledTask task, Meter meter) {
    this.task = task;
    this.meter = meter;
    space = task.greedySpace(meter);
    numeric =
        task.task().isNumeric()
            ? new NumericSearches(task.task(), task.flags(), space, meter)
            : null;
    weights = Weights.byCost(task.task());
    settling = Weights.areUniform(weights) ? Settling.BREADTH_FIRST : Settling.CHEAPEST_EARLY;
    journey = task.relaxation().isJourney();
  }

  /** Returns into how many parts the goal falls. */
  int goals() {
    return Math.max(1, task.task().goal().conjuncts().size());
  }

  /** See {@link Relaxation#isJourney}. */
  boolean isJourney() {
    return journey;
  }

  /** Returns the search for a first plan. */
  public Algorithm anyPlan(long[] start) {
    return numeric == null ? new StagedSearch(this, meter, start) : numeric.from(start);
  }

  public ForwardSpace space() {
    return space;
  }

  /** Weighs costs, and looks ahead only from states as good as any so far, for short plans. */
  public Climber careful(long[] start) {
    if (careful == null) {
      careful = new Lookahead(task, space, cost(settling));
    }
    return new LookaheadSearch(space, careful, false, meter, start);
  }

  public Climber probe(long[] start) {
    if (probes == null) {
      Settling order = journey ? Settling.BY_DETOURS : settling;
      Penalties penalties = new Penalties(task.relaxation(), weights, order, meter);
      Lookahead lookahead = new Lookahead(task, space, penalties.plan());
      Bridge bridge = new Bridge(task, space, lookahead, meter);
      probes = from -> new Probe(space, lookahead, penalties, bridge, meter, from);
    }
    return probes.apply(start);
  }

  /** Ignores costs and always looks ahead. */
  public Algorithm bold(long[] start) {
    if (bold == null) {
      bold = new Lookahead(task, space, length(Settling.CHEAPEST_EARLY));
    }
    return new LookaheadSearch(space, bold, true, meter, start);
  }

  /** FF's heuristic and a count of landmarks take turns as in LAMA (Richter and Westphal 2010). */
  public Algorithm alternating(long[] start) {
    Relaxation relaxation = task.relaxation();
    LandmarkCount landmarks = new LandmarkCount(relaxation, start, meter);
    List<Heuristic> heuristics =
        List.of(
            length(Settling.CHEAPEST_LATE),
            landmarks,
            new NovelLandmarks(relaxation, landmarks, space.words(), meter));
    List<Order> orders =
        List.of(
            new Order(0, Advice.PLANNED, Turn.BEST),
            new Order(1, Advice.HELPFUL, Turn.BEST),
            new Order(0, Advice.NONE, Turn.BEST),
            new Order(1, Advice.NONE, Turn.BEST),
            new Order(2, Advice.NONE, Turn.BEST),
            new Order(0, Advice.NONE, Turn.ANY_TYPE));
    return new LazySearch(space, heuristics, orders, Thrift.NONE, meter, start);
  }

  /** Searches the novel states alone, and all states if those run out. */
  public Algorithm width(long[] start) {
    RelaxedPlan plan = length(Settling.CHEAPEST_EARLY);
    return new Succession(
        new WidthSearch(space, task.relaxation(), plan, false, meter, start),
        () -> new WidthSearch(space, task.relaxation(), plan, true, meter, start));
  }

  Algorithm sifted(long[] start) {
    return new SiftedSearch(task.task(), meter, start);
  }

  public Algorithm shorten(long[] start, IntList plan) {
    return new Shortener(space, start, plan);
  }

  /** Looks for plans that beat the best, and ends with the cheapest or the proof that it has it. */
  Algorithm improve(long[] start, Incumbent best, boolean proving) {
    ForwardSpace exact = task.exactSpace(meter);
    IntFunction<@Nullable Algorithm> nearby =
        round -> {
          long work = (long) Math.scalb((double) FIRST_NEIGHBOURHOOD, round);
          return new Neighbourhood(space, meter, start, best.plan(), work);
        };
    Portfolio all =
        new Portfolio(meter)
            .with(() -> restarting(exact, start, best), proving ? 3 : 1, 1)
            .with(() -> rounds(nearby, start, best), 1, 0)
            .with(() -> rounds(round -> round == 0 ? width(start) : null, start, best), 1, 1);
    return proving ? all.with(() -> optimal(exact, start), 1, 1) : all;
  }

  private Algorithm optimal(ForwardSpace exact, long[] start) {
    Heuristic cuts = new LandmarkCut(task.relaxation(), new WholeCosts(task.task()), meter);
    return new AStar(exact, cuts, 1, Long.MAX_VALUE, meter, start);
  }

  private Algorithm rounds(IntFunction<@Nullable Algorithm> each, long[] start, Incumbent best) {
    return new Rounds(each, plan -> shorten(start, plan), best);
  }

  /** Restarting weighted A* (Richter, Thayer and Ruml 2010), below the cost of the best plan. */
  private Algorithm restarting(ForwardSpace exact, long[] start, Incumbent best) {
    List<Heuristic> heuristic =
        List.of(numeric == null ? cost(Settling.CHEAPEST_EARLY) : numeric.cost());
    List<Order> orders =
        List.of(new Order(0, Advice.HELPFUL, Turn.BEST), new Order(0, Advice.NONE, Turn.BEST));
    double unit = Weights.unit(task.task());
    return rounds(
        round -> {
          double weight = WEIGHTS[Math.min(round, WEIGHTS.length - 1)];
          Thrift thrift = new Thrift(best.bound(), 1 / (unit * weight));
          return new LazySearch(exact, heuristic, orders, thrift, meter, start);
        },
        start,
        best);
  }

  private RelaxedPlan cost(Settling order) {
    return new RelaxedPlan(task.relaxation(), weights, order, meter);
  }

  private RelaxedPlan length(Settling order) {
    return new RelaxedPlan(task.relaxation(), Weights.uniform(weights.length), order, meter);
  }
}
