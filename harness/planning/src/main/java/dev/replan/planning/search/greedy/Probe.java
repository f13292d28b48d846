package dev.replan.planning.search.greedy;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.heuristic.Penalties;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a relaxed plan for real, with bridges where it jumps, and makes a new one wherever it
 * breaks down. An action that undid something needed, or led into a dead end, weighs more in the
 * relaxed plans that follow. It keeps one path and no open list, and is incomplete.
 */
final class Probe implements Climber {
  /** What an action weighs more, in steps, once it has undone something or led to a dead end. */
  private static final int PENALTY_FOR_CONFLICT = 4;

  private static final int PENALTY_FOR_DEAD_END = 16;

  /** The evaluations without progress after which the first run starts again from the start. */
  private static final int SETBACKS_OF_FIRST_RUN = 10;

  /**
   * A relaxed plan gets this many bridges, and one more for each setback, before it is too stale.
   */
  private static final int BRIDGES = 2;

  private final ForwardSpace space;
  private final Lookahead lookahead;
  private final RelaxedPlan heuristic;
  private final Penalties penalties;
  private final Bridge bridge;
  private final Meter meter;
  private final long[] start;
  private final long[] state;
  private final IntList path = new IntList();
  private final IntList crossing = new IntList();

  /** So many steps of the path lead to a state that is no dead end. */
  private int alive;

  /** So many lead to a dead end, or -1 if none is known. */
  private int dead = -1;

  /** Whether the relaxation sees nothing to do at the start, as with a procedural goal. */
  private boolean unguided;

  private boolean walking;
  private int bridgesLeft;
  private double best = Heuristic.DEAD_END;
  private double bestOfRun = Heuristic.DEAD_END;
  private int fruitless;
  private int setbacks;
  private int restarts;

  Probe(
      ForwardSpace space,
      Lookahead lookahead,
      Penalties penalties,
      Bridge bridge,
      Meter meter,
      long[] start) {
    this.penalties = penalties;
    this.space = space;
    this.lookahead = lookahead;
    this.bridge = bridge;
    this.meter = meter;
    this.start = start;
    heuristic = lookahead.plan();
    penalties.clear();
    state = start.clone();
  }

  @Override
  public int fruitless() {
    return unguided ? Integer.MAX_VALUE : fruitless;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (space.isGoal(state)) {
      return new SearchEnd.Found(path);
    }
    if (walking) {
      walk();
      return null;
    }
    Limit limit = meter.startEvaluation();
    if (limit != null) {
      return new SearchEnd.Stopped(limit);
    }
    fruitless++;
    if (dead >= 0) {
      narrowDown();
      return null;
    }
    if (heuristic.estimate(state) == Heuristic.DEAD_END) {
      dead = path.size();
      if (dead == 0) {
        return SearchEnd.EXHAUSTED;
      }
      blameIfKnown();
      return null;
    }
    alive = path.size();
    double length = heuristic.actions().size();
    unguided |= length == 0 && alive == 0;
    if (length < best) {
      best = length;
      fruitless = 0;
    }
    if (length < bestOfRun) {
      bestOfRun = length;
      setbacks = 0;
    } else if (++setbacks > SETBACKS_OF_FIRST_RUN + restarts) {
      restarts++;
      backUpTo(0);
      bestOfRun = Heuristic.DEAD_END;
      return null;
    }
    meter.charge(lookahead.begin());
    bridgesLeft = BRIDGES + setbacks;
    walking = true;
    return null;
  }

  private void walk() {
    bridge.find(state, crossing);
    if (crossing.isEmpty() || (crossing.size() > 1 && bridgesLeft-- == 0)) {
      walking = false;
      // If not one step could be taken, the same relaxed plan must not come again.
      for (int i = 0; path.size() == alive && i < heuristic.actions().size(); i++) {
        penalties.raise(heuristic.actions().get(i), 1);
      }
      return;
    }
    int action = crossing.removeLast();
    for (int i = 0; i < crossing.size(); i++) {
      space.advance(crossing.get(i), state);
      path.add(crossing.get(i));
    }
    path.add(action);
    meter.countExpansion();
    if (lookahead.take(action, state) == Lookahead.Harm.CONFLICT) {
      penalties.raise(action, PENALTY_FOR_CONFLICT);
      walking = false;
    }
  }

  /** Halves the stretch of the path in which it ran into a dead end. */
  private void narrowDown() {
    int middle = (alive + dead) / 2;
    replay(middle);
    if (heuristic.estimate(state) == Heuristic.DEAD_END) {
      dead = middle;
    } else {
      alive = middle;
    }
    blameIfKnown();
  }

  private void blameIfKnown() {
    if (dead <= alive + 1) {
      penalties.raise(path.get(dead - 1), PENALTY_FOR_DEAD_END);
      backUpTo(dead - 1);
    }
  }

  private void backUpTo(int steps) {
    path.truncate(steps);
    replay(steps);
    alive = steps;
    dead = -1;
  }

  private void replay(int steps) {
    System.arraycopy(start, 0, state, 0, state.length);
    for (int i = 0; i < steps; i++) {
      space.advance(path.get(i), state);
    }
  }

  @Override
  public long bytes() {
    return path.bytes();
  }

  @Override
  public void release() {}
}
