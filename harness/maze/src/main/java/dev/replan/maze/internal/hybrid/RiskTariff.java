package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeRules;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.RouteSearch;
import dev.replan.planning.StateView;
import org.jspecify.annotations.Nullable;

/**
 * Prices a route by its time and by the chance that its doors are open when the agent gets there.
 *
 * <p>Arriving after {@code t} seconds is worth {@code exp(-t / patience)}, and a route costs the
 * certain delay that is worth as much as the route is on average. Where doors open often, a closed
 * one then costs the wait for it. Where they never do, the cheapest route is the likeliest to last.
 *
 * <p>The constants are tuned on maps generated with seed 101.
 */
final class RiskTariff implements RouteSearch.Tariff<RiskTariff.Forecast> {
  /** Patience is this share of the time left, and at least so many moves. */
  private static final double PATIENCE = 0.2;

  private static final double LEAST_PATIENCE = 4;

  /** How much of the loss is made good by pushing again, if the button is in the same room. */
  private static final double SECOND_PUSH = 0.9;

  /** The share of a closed door's cost that counts as time, in which other doors move too. */
  private static final double WAITING = 0.3;

  /** A move to come is guessed at this share of an unknown door, and at most of the patience. */
  private static final double GUESS = 0.5;

  private static final double LARGEST_GUESS = 0.1;

  /**
   * A route with its cost.
   *
   * @param arrival when the agent is likely to be at its end, in seconds from now
   * @param waits whether the route counts on a door opening by itself
   */
  record Forecast(
      Route route, double cost, double arrival, boolean waits, @Nullable Forecast before)
      implements RouteSearch.Priced {}

  private final Atlas atlas;
  private final StateView doors;
  private final double move;
  private final double push;
  private final double untilTest;
  private final double changing;
  private final double openShare;
  private final double patience;
  private final double worthOfWaiting;
  private final double unknownDoor;
  private long evaluations;

  RiskTariff(Atlas atlas, MazeRules rules, StateView doors, DoorRates rates, double timeLeft) {
    this.atlas = atlas;
    this.doors = doors;
    this.move = rules.moveTiming().ready();
    this.push = rules.pushTiming().ready();
    this.untilTest = rules.moveTiming().test();
    this.changing = rates.opening() + rates.closing();
    this.openShare = rates.opening() / changing;
    this.patience = Math.max(LEAST_PATIENCE * move, PATIENCE * timeLeft);
    this.worthOfWaiting = rates.opening() / (rates.opening() + 1 / patience);
    this.unknownDoor = risk(openShare, worthOfWaiting);
  }

  @Override
  public Forecast price(Forecast before, Route longer) {
    evaluations++;
    boolean atHand = longer.support() == before.route().length();
    double open = chanceOpen(before, longer);
    double risk = risk(open, worthOfWaiting + (atHand ? SECOND_PUSH * (1 - worthOfWaiting) : 0));
    double time = move + push * (longer.pushCount() - before.route().pushCount());
    boolean waits = open < 0.5 && longer.support() == Route.NONE;
    return new Forecast(
        longer,
        before.cost() + time + risk,
        before.arrival() + time + (waits ? WAITING * risk : 0),
        before.waits() || waits,
        before);
  }

  /** Returns a route's cost, and that of going on to the goal through doors of unknown state. */
  double costToGoal(Forecast forecast) {
    return forecast.cost() + (move + unknownDoor) * atlas.distance(forecast.route().room());
  }

  /** Guesses low, since buttons and doors that are open already make most moves cheaper. */
  @Override
  public double perMove() {
    return move + Math.min(GUESS * unknownDoor, LARGEST_GUESS * patience);
  }

  /** Counts each door priced on each route. */
  @Override
  public long evaluations() {
    return evaluations;
  }

  /** Returns the chance that interference leaves a door alone for the time of a move and a push. */
  double lasting() {
    return StrictMath.exp(-changing * (move + push));
  }

  /** Treats the door as a two-state Markov chain, from the last time that its state is known. */
  private double chanceOpen(Forecast before, Route longer) {
    int door = longer.door();
    Route.Push last = longer.lastPushOn(door);
    int pushed = last == null ? Route.NONE : last.step();
    boolean open = last == null ? doors.get(atlas.layout().open(door)) : last.button().opens(door);
    double knownAt = 0;
    Forecast later = null;
    for (Forecast at = before; at != null; later = at, at = at.before()) {
      if (at.route().length() == pushed) {
        knownAt = later == null ? at.arrival() : later.arrival() - move;
        break;
      }
      if (at.route().door() == door) {
        open = true;
        knownAt = at.arrival() - move + untilTest;
        break;
      }
    }
    double memory = StrictMath.exp(-changing * (before.arrival() + untilTest - knownAt));
    return openShare + ((open ? 1 : 0) - openShare) * memory;
  }

  private double risk(double open, double worthIfClosed) {
    return -patience * StrictMath.log(open + (1 - open) * worthIfClosed);
  }
}
