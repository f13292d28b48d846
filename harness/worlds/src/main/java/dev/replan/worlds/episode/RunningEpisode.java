package dev.replan.worlds.episode;

import dev.replan.config.Names;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.Thought;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Turns what an agent does into passing time, and keeps the episode's tallies. */
final class RunningEpisode implements Episode {
  private final Setup setup;
  private final Simulation simulation;
  private final Senses senses;
  private final Journal journal;
  private final Clock clock;
  private final ReflexArc reflexes;
  private final LoopGuard guard = new LoopGuard();
  private final Draws random;
  private final Thinker thinker;
  private final Pulse pulse;
  private final CallLog calls;
  private final boolean chargesEachAction;
  private long actions;
  private long droppedPlans;
  private double deliberation;

  /** The wall clock when the agent last got its turn. It is read only if thinking is measured. */
  private long turnBegan;

  RunningEpisode(Setup setup, Thinker thinker, Pulse pulse, @Nullable Consumer<Event> trace) {
    Player player = setup.player();
    World world = setup.world();
    boolean keepsDecisions = !player.agent().isRepeatable();
    this.setup = setup;
    this.simulation = world.start(setup.interference(), Draws.derive(setup.seed(), "world"));
    this.senses = new Senses(world.task(), simulation);
    this.journal = new Journal(world.task(), simulation, trace, keepsDecisions);
    this.clock = new Clock(simulation, setup.timeout(), senses, journal, pulse);
    this.reflexes = new ReflexArc(player.reflexesIn(world), player.reflexEvery(), simulation);
    this.random = new Draws(Draws.derive(setup.seed(), "agent"));
    this.thinker = thinker;
    this.pulse = pulse;
    this.calls = new CallLog(!player.isRepeatable() && !keepsDecisions);
    this.chargesEachAction =
        !player.agent().thinks() && !(player.deliberation() instanceof Deliberation.Free);
    beginTurn();
  }

  @Override
  public World world() {
    return setup.world();
  }

  @Override
  public StateView state() {
    return simulation.observed();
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
    guard.look(now());
    return clock.isOver();
  }

  @Override
  public long changes() {
    return senses.changes();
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
    return reflexes.suggest();
  }

  @Override
  public boolean perform(Action action) {
    if (isOver()) {
      return false;
    }
    if (!world().task().contains(action)) {
      throw new IllegalArgumentException(
          action + " is an action of another task than this world's");
    }
    boolean reflex = reflexes.start(action);
    if (chargesEachAction && !reflex) {
      chargeDecision(0, turnNanos());
    }
    boolean done =
        !clock.isOver() && carryOut(action, reflex && journal.isKept() ? reflexes.name() : "");
    beginTurn();
    return done;
  }

  @Override
  public void waitUntil(double time) {
    reflexes.rearm();
    clock.advanceTo(time);
    beginTurn();
  }

  @Override
  public void awaitChange(double until) {
    double start = now();
    clock.advanceToChange(until);
    waitUntil(Math.min(until, start + simulation.wakeInterval()));
  }

  @Override
  public Thought think(Task task, State from, boolean untilReflex) {
    guard.ask(now(), task, from);
    return begin(thinker.plan(task, from, allowed -> horizon(allowed, untilReflex)));
  }

  @Override
  public Thought think(Supplier<Answer> search) {
    guard.think(now());
    return begin(thinker.search(search));
  }

  @Override
  public boolean await(Thought thought, boolean untilReflex) {
    // An agent that acted while it thought may have walked into a reflex.
    boolean acted = now() > thought.startedAt() && now() < thought.readyAt();
    boolean interrupted = untilReflex && acted && reflexes.fires();
    while (!interrupted && clock.advanceToChange(thought.readyAt())) {
      interrupted = untilReflex && reflexes.fires();
    }
    if (interrupted) {
      reflexes.rearm();
    }
    deliberation += Math.min(now(), thought.readyAt()) - thought.startedAt();
    boolean ready = !interrupted && !clock.isOver();
    if (journal.isKept()) {
      String cutShort = interrupted ? "interrupted by " + reflexes.name() : "the episode ended";
      tell(
          Event.Kind.THINKING_ENDED,
          ready ? CallLog.describe(thought.answer()) : cutShort,
          List.of());
    }
    beginTurn();
    return ready;
  }

  @Override
  public void chargeSlice(long searches, Effort effort) {
    spend(searches, thinker.price(searches, effort, turnNanos()), "a slice of search");
  }

  @Override
  public void chargeDecision(long units, long nanos) {
    spend(0, thinker.price(1, new Effort(units, 0), nanos), "a decision");
  }

  @Override
  public void chargePlan(long units, long nanos) {
    spend(1, thinker.price(1, new Effort(units, 0), nanos), "a plan");
  }

  @Override
  public boolean pricesUnits() {
    return setup.player().deliberation() instanceof Deliberation.Modelled price
        && (price.perEvaluation() > 0 || price.perWork() > 0);
  }

  @Override
  public <T> T within(long nanos, Supplier<T> work) {
    return pulse.within(setup.player().agent().name(), nanos, work);
  }

  @Override
  public void planAdopted(List<Action> steps) {
    tell(Event.Kind.PLAN_ADOPTED, "", steps);
  }

  @Override
  public void planDropped(String reason) {
    droppedPlans++;
    tell(Event.Kind.PLAN_DROPPED, reason, List.of());
  }

  @Override
  public void goalChosen(String goal) {
    tell(Event.Kind.GOAL_CHOSEN, goal, List.of());
  }

  @Override
  public void goalReached(String goal) {
    tell(Event.Kind.GOAL_REACHED, goal, List.of());
  }

  @Override
  public void stepStarted(String doing) {
    tell(Event.Kind.STEP_STARTED, doing, List.of());
  }

  @Override
  public void stepDone(String step) {
    tell(Event.Kind.STEP_DONE, step, List.of());
  }

  @Override
  public void note(String text) {
    tell(Event.Kind.NOTE, text, List.of());
  }

  /**
   * Takes an action through its test, its effect and the pause after it.
   *
   * @param reflex the name of the one that called for it, or empty
   */
  boolean carryOut(Action action, String reflex) {
    actions++;
    if (journal.isKept()) {
      tell(Event.Kind.ACTION_STARTED, reflex, List.of(action));
    }
    Simulation.Timing timing = simulation.timing(action);
    simulation.begin(action);
    double start = now();
    journal.busyUntil(start + timing.ready());
    clock.advanceTo(start + timing.test());
    boolean works = !clock.isOver() && simulation.works(action);
    clock.advanceTo(start + timing.effect());
    if (clock.isOver()) {
      return false;
    }
    if (works) {
      simulation.apply(action);
    }
    senses.noticeOutcome(action, works);
    if (journal.isKept()) {
      tell(works ? Event.Kind.ACTION_DONE : Event.Kind.ACTION_FAILED, "", List.of(action));
    }
    clock.settle();
    clock.advanceTo(start + timing.ready());
    return works;
  }

  void tell(Event.Kind kind, String text, List<Action> about) {
    if (kind == Event.Kind.PLAN_ADOPTED) {
      simulation.planAdopted(about);
    }
    journal.add(now(), kind, text, about);
  }

  /** Closes the episode, as an error if one is given. */
  EpisodeResult finish(@Nullable String error) {
    Outcome outcome = clock.outcome();
    if (error != null || outcome == null) {
      outcome = Outcome.ERROR;
    }
    Map<String, Double> measures = error == null ? measures() : Map.of();
    if (outcome == Outcome.FAILURE || outcome == Outcome.TIMEOUT) {
      journal.explainLoss(now());
    }
    tell(Event.Kind.END, Names.of(outcome), List.of());
    return new EpisodeResult(
        outcome,
        now(),
        deliberation,
        actions,
        droppedPlans,
        calls.counts(),
        measures,
        error != null ? error : calls.firstFailure(),
        new Recording(calls.recorded(), journal.decisions()));
  }

  private Map<String, Double> measures() {
    Map<String, Double> values = new LinkedHashMap<>();
    for (Measure measure : world().measures()) {
      values.put(measure.name(), simulation.measure(measure));
    }
    if (setup.player().agent() instanceof Oracle oracle) {
      values.putAll(oracle.foresee(world(), setup.interference(), timeout()));
    }
    values.values().removeIf(value -> !Double.isFinite(value));
    return values;
  }

  private Thought begin(Thinker.Charged charged) {
    calls.add(charged.answer(), charged.seconds());
    tell(Event.Kind.THINKING_STARTED, "", List.of());
    beginTurn();
    return new Thought(charged.answer(), now(), now() + charged.seconds());
  }

  private void spend(long searches, double seconds, String what) {
    if (!(seconds >= 0) || searches < 0) {
      throw new IllegalArgumentException("an agent cannot report less than no work");
    }
    guard.think(now());
    calls.add(searches, seconds);
    if (seconds > 0 && !clock.isOver()) {
      double start = now();
      tell(Event.Kind.THINKING_STARTED, "", List.of());
      clock.advanceTo(start + seconds);
      deliberation += now() - start;
      tell(Event.Kind.THINKING_ENDED, what, List.of());
    }
    beginTurn();
  }

  /** Returns for how many of the next {@code allowed} seconds an answer can still matter. */
  private double horizon(double allowed, boolean untilReflex) {
    double left = Math.min(allowed, timeout() - now());
    return untilReflex ? reflexes.quietFor(now(), left) : left;
  }

  private void beginTurn() {
    turnBegan = setup.player().isTimed() ? System.nanoTime() : 0;
  }

  private long turnNanos() {
    return setup.player().isTimed() ? System.nanoTime() - turnBegan : 0;
  }
}
