package dev.replan.worlds.episode;

import dev.replan.config.OutsidePlanner;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.worlds.World;
import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Calls a planner, checks its plan and prices the call. */
final class LiveThinker implements Thinker {
  /** Preparing a large task can take longer than any one call on it may. */
  private static final long NANOS_TO_PREPARE = Duration.ofMinutes(1).toNanos();

  private static final Planner OWN_SEARCH = new GoapPlanner();
  private static final Budget CHECK_OF_A_CLAIM = Budget.unlimited().withEvaluations(2000);

  private final Player player;
  private final World world;
  private final Worker worker;

  LiveThinker(Player player, World world, Worker worker) {
    this.player = player;
    this.world = world;
    this.worker = worker;
  }

  @Override
  public Charged plan(Task task, State from, DoubleUnaryOperator horizon) {
    BoundedPlanner bounded = player.planner();
    if (bounded == null) {
      throw new IllegalStateException("an agent that calls a planner must name one in planner()");
    }
    Planner planner = bounded.planner();
    Budget limit = bounded.budget(world);
    standBy(planner);
    Solver solver =
        worker
            .pulse()
            .within(
                planner.name(),
                Math.max(limit.nanos(), NANOS_TO_PREPARE),
                () -> worker.solver(planner, task, world, limit, player.isTimed()));
    // Warming up may have cost a process its life.
    standBy(planner);
    double cutOff = cutOff(limit, horizon);
    Budget budget =
        cutOff > 0 && player.deliberation() instanceof Deliberation.Measured measured
            ? limit.withTime(Duration.ofNanos((long) (cutOff / measured.scale() * 1e9) + 1))
            : limit;
    long start = System.nanoTime();
    Answer answer =
        worker.pulse().within(planner.name(), limit.nanos(), () -> solver.solve(from, budget));
    double seconds = price(task, answer, start);
    if (answer instanceof Answer.GaveUp gaveUp && gaveUp.limit() == Answer.Limit.TIME) {
      seconds = Math.max(seconds, cutOff);
    }
    if (answer instanceof Answer.GaveUp gaveUp
        && gaveUp.limit() == Answer.Limit.MEMORY
        && planner.isRepeatable()) {
      worker.denyMemory(limit.bytes());
    }
    return new Charged(
        fault(answer, bounded, task, from)
            .<Answer>map(cause -> new Answer.Failed(cause, answer.effort()))
            .orElse(answer),
        seconds);
  }

  @Override
  public Charged search(Supplier<Answer> search) {
    long start = System.nanoTime();
    Answer answer = search.get();
    return new Charged(answer, price(world.task(), answer, start));
  }

  @Override
  public double price(long calls, Effort effort, long wallNanos) {
    return player.deliberation().seconds(world.task(), calls, effort, wallNanos);
  }

  /** A program keeps to its own limit on the time to start. */
  private void standBy(Planner planner) {
    if (planner instanceof OutsidePlanner outside) {
      worker
          .pulse()
          .within(
              planner.name(),
              Long.MAX_VALUE,
              () -> {
                outside.standBy();
                return outside;
              });
    }
  }

  private double price(Task task, Answer answer, long start) {
    long wallNanos = System.nanoTime() - start;
    Clock.stopIfInterrupted();
    return player.deliberation().seconds(task, 1, answer.effort(), wallNanos);
  }

  /** Returns the simulated seconds after which a measured call cannot matter any more, or 0. */
  private double cutOff(Budget limit, DoubleUnaryOperator horizon) {
    if (!(player.deliberation() instanceof Deliberation.Measured measured)) {
      return 0;
    }
    double allowed = limit.nanos() / 1e9 * measured.scale();
    double useful = horizon.applyAsDouble(allowed);
    // A little past the horizon, so that the reflex or the time-out surely comes first.
    return useful < allowed ? useful + 1e-6 : 0;
  }

  /** Says why an answer must not count as the planner's result. */
  private Optional<String> fault(Answer answer, BoundedPlanner bounded, Task task, State from) {
    if (answer instanceof Answer.GaveUp gaveUp
        && gaveUp.limit() == Answer.Limit.MEMORY
        && bounded.isRepeatable()) {
      // No limit of the experiment's was met, and another machine would give another row.
      return Optional.of(
          "Java's heap is too small for this search; raise it with REPLAN_JAVA_OPTS=-Xmx...");
    }
    if (answer instanceof Answer.Unsolvable && isRefuted(bounded.planner(), task, from)) {
      return Optional.of("its claim that there is no plan is false: Replan's own search found one");
    }
    if (!(answer instanceof Answer.Solved solved)) {
      return Optional.empty();
    }
    boolean uncounted =
        solved.plan().length() > 0
            && answer.effort().evaluations() == 0
            && !bounded.planner().isRepeatable();
    if (uncounted
        && player.deliberation() instanceof Deliberation.Modelled price
        && price.needsEffort()) {
      return Optional.of("the price is for each evaluation, and the planner reported none");
    }
    return solved.plan().findFlaw(task, from).map(flaw -> "the plan is invalid: " + flaw);
  }

  /** A program's claim has been tested already, while the files of its call could be kept. */
  private boolean isRefuted(Planner planner, Task task, State from) {
    boolean own = planner.getClass().getPackageName().startsWith(Planner.class.getPackageName());
    return !own
        && !(planner instanceof OutsidePlanner)
        && worker
                .solver(OWN_SEARCH, task, world, CHECK_OF_A_CLAIM, false)
                .solve(from, CHECK_OF_A_CLAIM)
            instanceof Answer.Solved;
  }
}
