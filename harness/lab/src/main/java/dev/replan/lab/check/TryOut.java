package dev.replan.lab.check;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.pddl.solve.Patience;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.worlds.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Has an outside planner solve a tiny task before a batch or a bench. One that never plans would
 * otherwise pass for one that plans badly.
 */
public final class TryOut {
  /** An anytime planner takes all the time that it is given, so the first try is short. */
  private static final Duration BRIEF = Duration.ofSeconds(2);

  private static final Duration AMPLE = Duration.ofSeconds(20);

  /** The limits that a user set are for the results, and say nothing of whether a planner works. */
  private static final Map<String, String> AMPLE_LIMITS =
      Map.of("time-limit", AMPLE.toSeconds() + "s", "memory-limit", "4GB");

  private record Miss(String reason, boolean atLimit) {
    static Optional<Miss> of(String reason) {
      return Optional.of(new Miss(reason, false));
    }

    static Optional<Miss> gaveUp(Limit limit) {
      String reason = "it gave up (" + Names.of(limit) + ")";
      return Optional.of(new Miss(reason, limit == Limit.TIME || limit == Limit.MEMORY));
    }
  }

  private interface Trial {
    Optional<Miss> run(Planner planner, Budget budget) throws InterruptedException;
  }

  private TryOut() {}

  /**
   * Tries a planner as an episode calls it.
   *
   * @param own a solvable world of the batch, for a planner that knows only its own domain
   * @throws InputException if it solves neither task
   */
  public static void onGroundTasks(String name, Planner planner, Supplier<Optional<World>> own)
      throws InterruptedException {
    require(
        name,
        planner,
        ground(CheckTasks.vault(), Map.of()),
        () -> own.get().map(world -> ground(world.task(), world.sources())));
  }

  /**
   * Tries a planner as a bench calls it. The files are for one that knows only its own domain.
   *
   * @throws InputException if it solves neither task
   */
  public static void onFiles(String name, Planner planner, Path domain, Path problem)
      throws IOException, InterruptedException {
    Task vault = CheckTasks.vault();
    GroundPddl.Texts texts = GroundPddl.of(vault, GroundPddl.Costs.OMIT).from(vault.initial());
    Path tinyDomain = Files.writeString(Files.createTempFile("replan-", ".pddl"), texts.domain());
    Path tinyProblem = Files.writeString(Files.createTempFile("replan-", ".pddl"), texts.problem());
    try {
      require(
          name, planner, files(tinyDomain, tinyProblem), () -> Optional.of(files(domain, problem)));
    } finally {
      Files.deleteIfExists(tinyDomain);
      Files.deleteIfExists(tinyProblem);
    }
  }

  private static void require(
      String name, Planner planner, Trial tiny, Supplier<Optional<Trial>> own)
      throws InterruptedException {
    Optional<String> fault =
        planner instanceof OutsidePlanner outside ? outside.start() : Optional.empty();
    if (fault.isPresent()) {
      throw new InputException("planner " + Names.quote(name) + ": " + fault.get());
    }
    Optional<Miss> miss = patiently(tiny, planner);
    if (miss.isPresent()) {
      Optional<Trial> second = miss.get().atLimit() ? Optional.empty() : own.get();
      if (second.isEmpty() || patiently(second.get(), planner).isPresent()) {
        throw new InputException(
            "planner %s did not solve a tiny task that has a plan, so nothing was run: %s"
                .formatted(Names.quote(name), miss.get().reason()));
      }
      // It has passed, so no message says where its failure on the tiny task was kept.
      if (planner instanceof OutsidePlanner outside) {
        outside.forgetFailures();
      }
    }
  }

  private static Optional<Miss> patiently(Trial trial, Planner planner)
      throws InterruptedException {
    Optional<Miss> miss = trial.run(planner, Budget.unlimited().withTime(BRIEF));
    if (miss.filter(Miss::atLimit).isPresent() && !Thread.currentThread().isInterrupted()) {
      Map<String, String> limits = new HashMap<>(AMPLE_LIMITS);
      limits.keySet().retainAll(planner.options().stream().map(Planner.Option::name).toList());
      Planner unhurried = planner.configure(limits);
      if (unhurried instanceof OutsidePlanner outside) {
        outside.start();
      }
      miss = trial.run(unhurried, Budget.unlimited().withTime(AMPLE));
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return miss;
  }

  private static Trial ground(Task task, Map<String, String> sources) {
    return (planner, budget) -> {
      try {
        Duration wait = Duration.ofNanos(budget.nanos()).plus(PddlSolver.GRACE);
        return Patience.await(() -> ask(planner, task, sources, budget), wait);
      } catch (ExecutionException e) {
        return Miss.of("it threw " + e.getCause());
      } catch (TimeoutException e) {
        return Miss.gaveUp(Limit.TIME);
      }
    };
  }

  private static Optional<Miss> ask(
      Planner planner, Task task, Map<String, String> sources, Budget budget) {
    try (Solver solver =
        planner instanceof OutsidePlanner outside
            ? outside.prepare(task, sources)
            : planner.prepare(task)) {
      Answer answer = solver.solve(task.initial(), budget);
      if (answer instanceof Answer.Solved solved) {
        return solved
            .plan()
            .findFlaw(task, task.initial())
            .flatMap(flaw -> Miss.of("the plan is invalid: " + flaw));
      }
      if (answer instanceof Answer.GaveUp stop) {
        return Miss.gaveUp(stop.limit());
      }
      return Miss.of(
          answer instanceof Answer.Failed failure ? failure.reason() : "it called it unsolvable");
    }
  }

  private static Trial files(Path domain, Path problem) {
    return (planner, budget) -> {
      Result result;
      try {
        result = PddlSolver.solve(planner, domain, problem, budget, warning -> {});
      } catch (InputException unreadable) {
        return Miss.of(String.valueOf(unreadable.getMessage()));
      }
      if (result instanceof Result.Solved solved && !solved.steps().isEmpty()) {
        return Optional.empty();
      }
      if (result instanceof Result.GaveUp stop) {
        return Miss.gaveUp(stop.limit());
      }
      String prefix = result instanceof Result.InvalidPlan ? "the plan is invalid: " : "";
      return Miss.of(
          result instanceof Result.Fault fault ? prefix + fault.reason() : "it found no plan");
    };
  }
}
