package dev.replan.worlds.kit;

import dev.replan.config.Quantities;
import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Simulation;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** A {@link DomainWorld} during an episode. */
final class DomainSimulation implements Simulation {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final DomainWorld world;
  private final LeverStream levers;
  private final long luck;
  private final MutableState state;
  private final MutableState before;
  private final long[] rounds;
  private final int[] attempts;

  /** When each peril's time is up, if its condition holds. */
  private final double[] deadlines;

  private double now;

  DomainSimulation(DomainWorld world, Interference interference, long seed) {
    ChangeStream changes =
        new ChangeStream(interference, Gaps.EXPONENTIAL, Selection.INDEPENDENT, seed);
    this.world = world;
    this.levers = new LeverStream(world.task(), world.levers(), changes, seed);
    this.luck = Draws.derive(seed, "failures");
    this.state = world.task().initial().mutableCopy();
    this.before = state.mutableCopy();
    this.rounds = new long[world.routines().size()];
    this.attempts = new int[world.task().actions().size()];
    this.deadlines = new double[world.perils().size()];
    Arrays.fill(deadlines, NEVER);
    watchPerils();
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public void advanceTo(double time) {
    now = time;
  }

  @Override
  public double nextChange() {
    double next = Math.min(levers.next(), world.survival());
    for (int i = 0; i < rounds.length; i++) {
      next = Math.min(next, nextRound(i));
    }
    for (double deadline : deadlines) {
      next = Math.min(next, deadline);
    }
    return next;
  }

  @Override
  public boolean change() {
    State earlier = state.snapshot();
    if (levers.next() <= now) {
      levers.change(state);
    }
    for (int i = 0; i < rounds.length; i++) {
      if (nextRound(i) <= now) {
        rounds[i]++;
        before.load(state);
        world.routines().get(i).effect().accept(before, state);
      }
    }
    watchPerils();
    return !state.sameAs(earlier);
  }

  @Override
  public Timing timing(Action action) {
    double seconds =
        DomainRules.duration(world.durations().getOrDefault(action, any -> 1).applyAsDouble(state));
    return new Timing(seconds, seconds, seconds);
  }

  /** Every agent has the same luck at its first try of an action, at its second, and so on. */
  @Override
  public boolean works(Action action) {
    long attempt = Draws.derive(Draws.derive(luck, action.name()), attempts[action.index()]++);
    return action.isApplicable(state)
        && new Draws(attempt).nextDouble() >= world.failures().getOrDefault(action, 0.0);
  }

  @Override
  public void apply(Action action) {
    before.load(state);
    world.task().apply(action, before, state);
    watchPerils();
  }

  @Override
  public Status status() {
    boolean won =
        world.survival() == NEVER ? world.task().goal().holds(state) : now >= world.survival();
    if (won) {
      return Status.WON;
    }
    return Arrays.stream(deadlines).anyMatch(deadline -> deadline <= now)
        ? Status.LOST
        : Status.RUNNING;
  }

  @Override
  public Optional<String> whyLost() {
    return IntStream.range(0, deadlines.length)
        .filter(peril -> deadlines[peril] <= now)
        .mapToObj(world.perils()::get)
        .findFirst()
        .map(
            peril ->
                "the condition '"
                    + peril.condition()
                    + "' "
                    + (peril.seconds() > 0
                        ? "held for " + Quantities.plain(peril.seconds()) + " s"
                        : "came true")
                    + ", which loses");
  }

  @Override
  public double measure(Measure measure) {
    return Objects.requireNonNull(world.gauges().get(measure)).applyAsDouble(state);
  }

  private double nextRound(int routine) {
    return (rounds[routine] + 1) * world.routines().get(routine).period();
  }

  private void watchPerils() {
    for (int i = 0; i < deadlines.length; i++) {
      DomainWorld.Peril peril = world.perils().get(i);
      deadlines[i] =
          peril.condition().holds(state) ? Math.min(deadlines[i], now + peril.seconds()) : NEVER;
    }
  }
}
