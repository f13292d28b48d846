package dev.replan.planning.search.crafting;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Portfolio;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Surveys the places, and then runs ever wider beams. It ends with the cheapest plan that they
 * found, or as incomplete.
 */
public final class CraftingSearch implements Algorithm {
  private static final int FIRST_WIDTH = 2;
  private static final int GROWTH = 3;

  private static final int WIDTH_WITHOUT_PLAN = 54;
  private static final int MAX_WIDTH = 200;

  /** The work after which it stops if it has a plan, and after which it stops without. */
  private static final long WORK_WITH_PLAN = 15_000_000;

  private static final long WORK_WITHOUT_PLAN = 250_000_000;

  /** Beside a complete search: the work that it has to itself, and its share after that. */
  private static final long WORK_ALONE = WORK_WITH_PLAN + 1_000_000;

  private static final double SHARE = 0.1;

  private final Care care;
  private final Meter meter;
  private final long workBefore;
  private final Survey survey;
  private final CheapestPlan best;
  private @Nullable Workshop shop;
  private @Nullable RoughPlan estimates;
  private @Nullable DemandBeam beam;
  private int width = FIRST_WIDTH;
  private boolean favoursTools;
  private boolean crowded;
  private double costAtLastWidth = Double.POSITIVE_INFINITY;

  public CraftingSearch(Cookbook book, Care care, ForwardSpace space, Meter meter, long[] start) {
    this.care = care;
    this.meter = meter;
    workBefore = meter.work();
    survey = new Survey(book, space, meter, start);
    best = new CheapestPlan(space, survey.map, start);
  }

  /**
   * Returns searches that craft first. If that has not ended when a plan is usually there, a
   * complete search joins in and gets most of the work.
   */
  public static Function<long[], Algorithm> before(
      Function<long[], Algorithm> complete, Cookbook book, ForwardSpace space, Meter meter) {
    return start ->
        new Portfolio(meter)
            .with(() -> complete.apply(start), 1, (long) (WORK_ALONE / SHARE))
            .with(() -> new CraftingSearch(book, Care.THOROUGH, space, meter, start), SHARE, 0);
  }

  @Override
  public @Nullable SearchEnd step() {
    if (meter.work() - workBefore > (best() == null ? WORK_WITHOUT_PLAN : WORK_WITH_PLAN)) {
      return end();
    }
    if (shop == null || estimates == null || beam == null) {
      if (survey.advance()) {
        meter.charge(400L * survey.chores.size());
        shop = new Workshop(survey, survey.book.totals);
        estimates = new RoughPlan(shop, meter);
        beam = new DemandBeam(shop, estimates, best, meter, width, 0);
      }
      return null;
    }
    if (!beam.isOver()) {
      Limit limit = beam.step();
      return limit == null ? null : new SearchEnd.Stopped(limit);
    }
    crowded |= beam.wasCrowded();
    favoursTools = !favoursTools && shop.tools != 0;
    if (!favoursTools) {
      int enough = best() == null ? WIDTH_WITHOUT_PLAN : care.width;
      boolean stale = best.cost() >= costAtLastWidth && width >= enough;
      boolean hopeless = best() == null && beam.wasStuck();
      if (stale || hopeless || !crowded || width * GROWTH > MAX_WIDTH) {
        return end();
      }
      costAtLastWidth = best.cost();
      width *= GROWTH;
      crowded = false;
    }
    beam = new DemandBeam(shop, estimates, best, meter, width, favoursTools ? shop.tools : 0);
    return null;
  }

  private SearchEnd end() {
    IntList plan = best();
    return plan == null ? new SearchEnd.Stopped(Limit.INCOMPLETE) : new SearchEnd.Found(plan);
  }

  @Override
  public @Nullable IntList best() {
    return best.steps();
  }

  /** Returns the cost of {@link #best}, or infinity. */
  double cost() {
    return best.trueCost();
  }

  @Override
  public long bytes() {
    return survey.bytes()
        + (estimates == null ? 0 : estimates.bytes())
        + (beam == null ? 0 : beam.bytes());
  }

  @Override
  public void release() {
    beam = null;
  }
}
