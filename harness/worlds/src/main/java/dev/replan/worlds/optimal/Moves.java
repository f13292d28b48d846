package dev.replan.worlds.optimal;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Odds;
import dev.replan.worlds.Odds.Changes;
import dev.replan.worlds.Odds.InexactException;
import dev.replan.worlds.Odds.Successor;
import dev.replan.worlds.Simulation.Timing;
import dev.replan.worlds.World;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A world under one condition as a decision process. Time runs in ticks, the longest span that
 * divides every duration and the time between changes.
 */
final class Moves {
  private static final double MICROSECONDS = 1e6;

  private final Task task;
  private final Odds odds;
  private final ChoiceIndex choices;
  private final @Nullable Changes changes;
  private final double tick;
  private final int period;

  Moves(World world, Interference interference) {
    task = world.task();
    odds = world.odds().orElseThrow(() -> new InexactException("it declares no odds"));
    choices = new ChoiceIndex(world.choices());
    changes = odds.changes(interference).orElse(null);
    Set<Double> spans = new HashSet<>();
    for (Action action : world.choices()) {
      Timing timing = odds.timing(action, task.initial());
      if (timing.effect() == 0 || (changes != null && timing.test() != timing.effect())) {
        throw new InexactException(
            "an action must take time, and be tested at its end; set 'rules: {test: 1}'");
      }
      spans.addAll(List.of(timing.effect(), timing.ready()));
    }
    if (changes != null) {
      spans.add(changes.period());
      requireExactClock(spans);
    }
    tick = spans.size() == 1 ? spans.iterator().next() : commonDivisor(spans);
    period = changes == null ? 0 : ticks(changes.period());
  }

  static InexactException past(long limit, String what) {
    return new InexactException(
        String.format(Locale.ROOT, "it has more than the limit of %,d %s", limit, what));
  }

  Task task() {
    return task;
  }

  double tick() {
    return tick;
  }

  /** Returns the moment at which the agent chooses in a state, so many ticks after the start. */
  MarkovState choosing(StateView state, long elapsed) {
    return new MarkovState(state, period == 0 ? 0 : period - (int) (elapsed % period), 0, 0, 0);
  }

  /** Returns the moments right after each choice, or the moment itself if there is none to make. */
  List<MarkovState> options(MarkovState at) {
    if (at.toReady() > 0) {
      return List.of(at);
    }
    List<MarkovState> options = new ArrayList<>();
    for (Action action : choices.applicable(at.state())) {
      Timing timing = odds.timing(action, at.state());
      options.add(
          new MarkovState(
              at.state(),
              at.toChange(),
              action.index(),
              ticks(timing.effect()),
              ticks(timing.ready())));
    }
    if (changes != null) {
      MarkovState waiting = new MarkovState(at.state(), at.toChange(), 0, 0, 1);
      options.add(waiting);
    }
    return options;
  }

  /** Returns the ticks until the next thing happens. */
  int span(MarkovState option) {
    int span = option.toEffect() > 0 ? option.toEffect() : option.toReady();
    return changes == null ? span : Math.min(span, option.toChange());
  }

  /** Gives each moment that may follow after {@link #span}, with its chance. */
  void follow(MarkovState option, ObjDoubleConsumer<MarkovState> sink) {
    int span = span(option);
    int toChange = option.toChange() > span ? option.toChange() - span : period;
    int toEffect = Math.max(0, option.toEffect() - span);
    int action = toEffect > 0 ? option.action() : 0;
    ObjDoubleConsumer<StateView> arrive =
        (state, chance) ->
            sink.accept(
                new MarkovState(state, toChange, action, toEffect, option.toReady() - span),
                chance);
    if (changes == null || option.toChange() > span) {
      finish(option, span, option.state(), 1, arrive);
    } else {
      for (Successor changed : changes.successors().apply(option.state())) {
        finish(option, span, changed.state(), changed.chance(), arrive);
      }
    }
  }

  private void finish(
      MarkovState option,
      int span,
      StateView state,
      double chance,
      ObjDoubleConsumer<StateView> sink) {
    Action action = option.toEffect() == span ? task.actions().get(option.action()) : null;
    if (action == null || task.goal().holds(state) || !action.isApplicable(state)) {
      sink.accept(state, chance);
      return;
    }
    if (odds.slip() > 0) {
      sink.accept(state, chance * odds.slip());
    }
    for (Successor outcome : odds.outcomes(action, state)) {
      sink.accept(outcome.state(), chance * (1 - odds.slip()) * outcome.chance());
    }
  }

  private int ticks(double seconds) {
    double ticks = Math.rint(seconds / tick);
    if (ticks > Integer.MAX_VALUE || Math.abs(ticks * tick - seconds) * MICROSECONDS > 1) {
      throw new InexactException("its durations have no common step; give each action a fixed one");
    }
    return (int) ticks;
  }

  private static double commonDivisor(Set<Double> spans) {
    BigInteger divisor =
        spans.stream()
            .map(span -> BigInteger.valueOf(Math.round(span * MICROSECONDS)))
            .reduce(BigInteger.ZERO, BigInteger::gcd);
    return Math.max(1, divisor.doubleValue()) / MICROSECONDS;
  }

  /** Sums of other numbers are rounded, which decides whether a change or an effect comes first. */
  private static void requireExactClock(Set<Double> spans) {
    if (spans.size() > 1 && spans.stream().anyMatch(span -> span * 64 != Math.rint(span * 64))) {
      throw new InexactException(
          "the delay and the durations must all be equal, or multiples of 1/64 s such as 0.25s");
    }
  }
}
