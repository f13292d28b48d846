package dev.replan.worlds.episode;

import dev.replan.config.Names;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Reflexes;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.Thought;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Turns what an agent does into passing time, and keeps the episode's tallies. */
final class RunningEpisode implements Episode {
  /** So many calls with no time passing between them can only be a loop. */
  private static final int MOST_CALLS_AT_ONCE = 100_000;

  private final Setup setup;
  private final Reflexes reflexes;
  private final Simulation simulation;
  private final Clock clock;
  private final Draws random;
  private final @Nullable Thinker thinker;
  private final CallLog calls;
  private long actions;
  private long droppedPlans;
  private double deliberation;
  private int actionsUntilReflex;
  private @Nullable Action suggested;
  private double lastCallAt = -1;
  private int callsAtOnce;

  RunningEpisode(Setup setup, @Nullable Thinker thinker, @Nullable Consumer<Event> trace) {
    this.setup = setup;
    this.reflexes = setup.player().reflexes();
    this.simulation =
        setup.world().start(setup.interference(), Draws.derive(setup.seed(), "world"));
    this.clock = new Clock(simulation, setup.timeout(), trace);
    this.random = new Draws(Draws.derive(setup.seed(), "agent"));
    this.thinker = thinker;
    this.calls = new CallLog(!setup.player().isRepeatable());
  }

  @Override
  public World world() {
    return setup.world();
  }

  @Override
  public StateView state() {
    return simulation.state();
  }

  @Override
  public double now() {
    return clock.now();
  }

  @Override
  public double timeout() {
    return setup.timeout();
  }

  @Override
  public boolean isOver() {
    Clock.stopIfInterrupted();
    return clock.isOver();
  }

  @Override
  public long changes() {
    return clock.changes();
  }

  @Override
  public RandomGenerator random() {
    return random;
  }

  @Override
  public Simulation simulation() {
    return simulation;
  }

  @Override
  public @Nullable Action reflex() {
    if (actionsUntilReflex > 0) {
      return null;
    }
    suggested = simulation.reflex(reflexes);
    return suggested;
  }

  @Override
  public boolean perform(Action action) {
    if (isOver()) {
      return false;
    }
    actions++;
    if (action != suggested) {
      actionsUntilReflex =
          (actionsUntilReflex > 0 ? actionsUntilReflex : setup.player().reflexEvery()) - 1;
    }
    if (clock.isTracing()) {
      clock.record(
          Event.Kind.ACTION_STARTED, action == suggested ? firedRule() : "", List.of(action));
    }
    suggested = null;
    Simulation.Timing timing = simulation.timing(action);
    double start = now();
    clock.advanceTo(start + timing.test());
    boolean possible = action.isApplicable(state());
    clock.advanceTo(start + timing.effect());
    if (clock.isOver()) {
      return false;
    }
    if (possible) {
      simulation.apply(action);
    }
    if (clock.isTracing()) {
      clock.record(
          possible ? Event.Kind.ACTION_DONE : Event.Kind.ACTION_FAILED, "", List.of(action));
    }
    clock.settle();
    clock.advanceTo(start + timing.ready());
    return possible;
  }

  @Override
  public void waitUntil(double time) {
    actionsUntilReflex = 0;
    clock.advanceTo(time);
  }

  @Override
  public void awaitChange(double until) {
    double start = now();
    clock.advanceToChange(until);
    waitUntil(Math.min(until, start + simulation.wakeInterval()));
  }

  @Override
  public Thought think(Task task, State from, boolean untilReflex) {
    return charge(thinker().plan(task, from, allowed -> horizon(allowed, untilReflex)));
  }

  @Override
  public Thought think(Supplier<Answer> search) {
    return charge(thinker().search(search));
  }

  @Override
  public boolean await(Thought thought, boolean untilReflex) {
    // An agent that acted while it thought may have walked into a rule.
    boolean acted = now() > thought.startedAt() && now() < thought.readyAt();
    boolean interrupted = untilReflex && acted && simulation.reflex(reflexes) != null;
    while (!interrupted && clock.advanceToChange(thought.readyAt())) {
      interrupted = untilReflex && simulation.reflex(reflexes) != null;
    }
    if (interrupted) {
      actionsUntilReflex = 0;
    }
    deliberation += Math.min(now(), thought.readyAt()) - thought.startedAt();
    boolean ready = !interrupted && !clock.isOver();
    if (clock.isTracing()) {
      String cutShort = interrupted ? "interrupted by " + firedRule() : "the episode ended";
      String text = ready ? CallLog.describe(thought.answer()) : cutShort;
      clock.record(Event.Kind.THINKING_ENDED, text, List.of());
    }
    return ready;
  }

  @Override
  public void planAdopted(List<Action> steps) {
    clock.record(Event.Kind.PLAN_ADOPTED, "", steps);
  }

  @Override
  public void planDropped(String reason) {
    droppedPlans++;
    clock.record(Event.Kind.PLAN_DROPPED, reason, List.of());
  }

  @Override
  public void goalChosen(String goal) {
    clock.record(Event.Kind.GOAL_CHOSEN, goal, List.of());
  }

  @Override
  public void note(String text) {
    clock.record(Event.Kind.NOTE, text, List.of());
  }

  /** Closes the episode, as an error if one is given. */
  Result finish(@Nullable String error) {
    Outcome outcome = clock.outcome();
    if (error != null || outcome == null) {
      outcome = Outcome.ERROR;
    }
    clock.record(Event.Kind.END, Names.of(outcome), List.of());
    String problem = error != null ? error : calls.firstFailure();
    return new Result(
        outcome,
        now(),
        deliberation,
        actions,
        droppedPlans,
        calls.counts(),
        problem,
        calls.recorded());
  }

  private Thinker thinker() {
    if (thinker == null) {
      throw new IllegalStateException("an agent that thinks must name a planner in planner()");
    }
    callsAtOnce = now() == lastCallAt ? callsAtOnce + 1 : 0;
    lastCallAt = now();
    if (callsAtOnce > MOST_CALLS_AT_ONCE) {
      throw new IllegalStateException("the agent keeps thinking and lets no time pass");
    }
    return thinker;
  }

  private Thought charge(Thinker.Charged charged) {
    calls.add(charged.answer(), charged.seconds());
    clock.record(Event.Kind.THINKING_STARTED, "", List.of());
    return new Thought(charged.answer(), now(), now() + charged.seconds());
  }

  /** Returns for how many of the next {@code allowed} seconds an answer can still matter. */
  private double horizon(double allowed, boolean untilReflex) {
    double left = Math.min(allowed, timeout() - now());
    boolean foreseeable = untilReflex && !reflexes.equals(Reflexes.NONE);
    Simulation future = foreseeable ? simulation.fork().orElse(null) : null;
    while (future != null && future.nextChange() - now() < left) {
      double wait = future.nextChange() - now();
      if (future.change() && future.reflex(reflexes) != null) {
        return wait;
      }
    }
    return left;
  }

  private String firedRule() {
    return reflexes.h1() && simulation.reflex(Reflexes.H1) != null ? "H1" : "H2";
  }
}
