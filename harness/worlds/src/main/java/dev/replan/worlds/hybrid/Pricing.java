package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import org.jspecify.annotations.Nullable;

/**
 * Prices a plan by its time, and by the chance that what each step needs is so when its turn comes.
 *
 * <p>A delay of {@code t} leaves a plan {@code 1 / (1 + t / patience)} of its worth. Where a flag
 * soon comes back, its loss then costs the wait. Where it never does, the cheapest plan is the
 * likeliest to last.
 */
final class Pricing {
  /** Patience is this share of the time left. */
  private static final double PATIENCE = 0.3;

  /** How many actions it takes to make good what the world has undone, if the agent can. */
  private static final double MENDING = 2;

  /** If it cannot, a way round takes this share of its patience. */
  private static final double DETOUR = 0.5;

  /** The share of a wait's cost that counts as time, in which other flags move too. */
  private static final double WAITING = 0.5;

  /** The agent could act while an event is on its way, so only waiting for it counts more. */
  private static final double IDLING = 2;

  /** The end of all hope is as bad as a delay of so many times the time left. */
  private static final double DOOM = 10;

  /** The share of its usual chance that a threat keeps when the agent has picked its moment. */
  private static final double OF_A_TIMED_STEP = 0.05;

  /** Danger before the next safe state counts so many times, since a later plan cannot undo it. */
  private static final double IMMINENCE = 30;

  /** A safe plan is of no use if it is late: time past this share of what is left counts more. */
  private static final double IN_TIME = 0.6;

  /** Bounds the work for a step of a long plan: a flag is traced back over so many steps. */
  private static final int MOST_LOOKS = 40;

  /** When a flag was last known, in seconds from now, and whether it then met a test. */
  private record Sighting(double time, boolean met) {}

  private final Experience known;
  private final HopefulTask hopeful;
  private final Threats threats;
  private final Drift drift;
  private final Task task;
  private final double timeLeft;
  private final double patience;

  Pricing(Experience known, Threats threats, double timeLeft) {
    this.known = known;
    this.hopeful = known.hopeful();
    this.threats = threats;
    this.drift = known.drift;
    this.task = known.anatomy.task;
    this.timeLeft = timeLeft;
    this.patience = Math.max(known.durations.usual(), PATIENCE * timeLeft);
  }

  /** Returns what a step is likely to cost, wherever in a plan it comes. */
  double guess(Action step, StateView state) {
    double seconds = seconds(step, state);
    double danger =
        threats.anyFound()
            ? threats.rateAround(step, test -> OF_A_TIMED_STEP * drift.usualChance(test))
            : 0;
    return seconds * (1 + DOOM * timeLeft * danger);
  }

  private double seconds(Action step, StateView state) {
    return task.contains(step)
        ? known.durations.untilDone(step, state)
        : costOf(worth(known.waitFor(step)));
  }

  /** Takes a step whose precondition {@link HopefulTask#mayHold}. */
  Prospect extend(Prospect before, Action step) {
    known.meter.charge(Work.TO_PRICE);
    State after = task.apply(step, before.state());
    boolean isOwn = task.contains(step);
    double seconds = (isOwn ? 1 : IDLING) * seconds(step, before.state());
    return then(before, step, step.precondition(), isOwn ? seconds : 0, seconds, after);
  }

  /** Adds the risk that the goal does not hold at the end. */
  Prospect finish(Prospect before) {
    return then(before, null, task.goal(), 0, 0, before.state());
  }

  /**
   * @param lasting for how many seconds the condition must go on holding
   */
  private Prospect then(
      Prospect before,
      @Nullable Action step,
      Condition needed,
      double lasting,
      double seconds,
      State after) {
    double risk = 0;
    double wait = 0;
    for (Condition part : needed.conjuncts()) {
      Comparison test = Anatomy.flagTest(part);
      if (test != null && drift.moves(test.fact())) {
        Sighting last = lastSighting(before, test);
        double cost = risk(test, last.met(), before.arrival() - last.time(), lasting);
        risk += cost;
        wait += last.met() ? 0 : WAITING * cost;
      }
    }
    double arrival = before.arrival() + wait + seconds;
    double danger = step == null ? 0 : (wait + seconds) * danger(before);
    double lateness = threats.anyFound() ? lateness(arrival) - lateness(before.arrival()) : 0;
    return new Prospect(
        before,
        step,
        after,
        arrival,
        before.waiting() + wait + seconds - lasting,
        before.cost() + seconds + risk + DOOM * timeLeft * (danger + lateness));
  }

  /** From a safe state the agent can pick its moment, which spares it most of the next's risk. */
  private double danger(Prospect plan) {
    Prospect earlier = plan.before();
    if (threats.in(plan.state()).isEmpty()) {
      return 0;
    }
    double rate =
        earlier != null && threats.in(earlier.state()).isEmpty()
            ? threats.rate(plan.state(), test -> OF_A_TIMED_STEP * drift.usualChance(test))
            : threats.rate(plan.state(), test -> chanceAt(plan, test));
    return hasFoundSafety(plan) ? rate : IMMINENCE * rate;
  }

  private boolean hasFoundSafety(Prospect plan) {
    for (Prospect at = plan.before(); at != null && at.step() != null; at = at.before()) {
      if (threats.in(at.state()).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private double lateness(double arrival) {
    return Math.max(0, arrival / timeLeft - IN_TIME) / (1 - IN_TIME);
  }

  private double chanceAt(Prospect plan, Comparison test) {
    Sighting last = lastSighting(plan, test);
    return drift.chance(
        test.fact(),
        test.value() == 1,
        last.met(),
        plan.arrival() + known.durations.usual() - last.time());
  }

  private double risk(Comparison test, boolean met, double age, double lasting) {
    known.meter.charge(Work.TO_PRICE / 2);
    Fact flag = test.fact();
    boolean value = test.value() == 1;
    double otherWay =
        known.anatomy.agentMakes(flag, value)
            ? MENDING * known.durations.usual()
            : DETOUR * patience;
    double again =
        hopeful.isHelped(test) ? retry(drift, test, lasting).seconds() : Double.POSITIVE_INFINITY;
    double delay = met ? Math.min(again, lasting + otherWay) : again;
    double atStart = drift.chance(flag, value, met, age);
    double stays = drift.chance(flag, value, true, lasting);
    return costOf(
        atStart * (stays + (1 - stays) * worth(delay))
            + (1 - atStart) * worth(Math.max(0, delay - lasting)));
  }

  /**
   * How an action gets done whose test of a flag fails at present.
   *
   * @param atOnce whether to start it all the same, since the flag may change before its end
   */
  record Retry(double seconds, boolean atOnce) {}

  static Retry retry(Drift drift, Comparison test, double lasting) {
    boolean value = test.value() == 1;
    double byWaiting =
        (1 / drift.rate(test.fact(), value) + lasting)
            / drift.chance(test.fact(), value, true, lasting);
    double comes = drift.chance(test.fact(), value, false, lasting);
    double byTrying = comes > 0 ? lasting / comes : Double.POSITIVE_INFINITY;
    return new Retry(Math.min(byWaiting, byTrying), byTrying < byWaiting);
  }

  /** A flag is known when a step sets it, and when a step that needs it has been taken. */
  private Sighting lastSighting(Prospect plan, Comparison test) {
    int looks = 0;
    Sighting found = null;
    for (Prospect at = plan; found == null; looks++) {
      Prospect earlier = at.before();
      Action step = at.step();
      if (earlier == null
          || step == null
          || looks == MOST_LOOKS
          || test.holds(earlier.state()) != test.holds(at.state())) {
        found = new Sighting(at.arrival(), test.holds(at.state()));
      } else if (step.precondition().conjuncts().contains(test)) {
        found = new Sighting(at.arrival(), test.holds(at.state()) || !sets(step, test.fact()));
      } else {
        at = earlier;
      }
    }
    known.meter.charge(2L * Work.TO_TEST * looks);
    return found;
  }

  private static boolean sets(Action step, Fact flag) {
    return step.effects().stream().anyMatch(effect -> effect.fact() == flag);
  }

  private double worth(double delay) {
    return 1 / (1 + delay / patience);
  }

  private double costOf(double worth) {
    return -patience * StrictMath.log(worth);
  }
}
