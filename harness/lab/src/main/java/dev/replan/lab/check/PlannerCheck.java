package dev.replan.lab.check;

import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.lab.check.Finding.Verdict;
import dev.replan.pddl.solve.Patience;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Says whether a planner solves, refuses and stops as it should. */
public final class PlannerCheck {
  private static final Duration SHORT = Duration.ofMillis(300);

  private enum Truth {
    SOLVABLE,
    UNSOLVABLE,
    TOO_HARD
  }

  private record Case(String name, Task task, State from, Truth truth) {}

  private final Planner planner;
  private final Duration ample;
  private final Duration grace;

  public PlannerCheck(Planner planner) {
    this(planner, Duration.ofSeconds(10), Duration.ofSeconds(5));
  }

  /**
   * Sets the check's patience.
   *
   * @param ample the time limit for a tiny task
   * @param grace how long past a limit an answer is waited for
   */
  PlannerCheck(Planner planner, Duration ample, Duration grace) {
    this.planner = planner;
    this.ample = ample;
    this.grace = grace;
  }

  /** Reports each case as it ends, and returns whether none went wrong. */
  public boolean run(Consumer<Finding> report) throws InterruptedException {
    Optional<String> missing =
        planner instanceof OutsidePlanner outside
            ? outside.missing().or(outside::start)
            : Optional.empty();
    if (missing.isPresent()) {
      report.accept(new Finding("installed", Verdict.WRONG, missing.get()));
      return false;
    }
    boolean sound = true;
    for (Case testCase : cases()) {
      Finding finding = run(testCase);
      report.accept(finding);
      sound &= finding.verdict() != Verdict.WRONG;
    }
    return sound;
  }

  private static List<Case> cases() {
    Task vault = CheckTasks.vault();
    Task shop = CheckTasks.shop();
    Task endless = CheckTasks.endless();
    return List.of(
        new Case("solved", vault, vault.initial(), Truth.SOLVABLE),
        new Case(
            "another start",
            vault,
            CheckTasks.state(vault, "in cellar", "has key"),
            Truth.SOLVABLE),
        new Case("already solved", vault, CheckTasks.state(vault, "has gold"), Truth.SOLVABLE),
        new Case("unsolvable", vault, CheckTasks.state(vault, "in cellar"), Truth.UNSOLVABLE),
        new Case("unsolvable by search", shop, shop.initial(), Truth.UNSOLVABLE),
        new Case("time limit", endless, endless.initial(), Truth.TOO_HARD));
  }

  private Finding run(Case test) throws InterruptedException {
    Duration limit = test.truth() == Truth.TOO_HARD ? SHORT : ample;
    try {
      Answer answer = Patience.await(() -> ask(test, limit), limit.plus(grace));
      return judge(test, answer);
    } catch (ExecutionException e) {
      return wrong(test, "it threw " + e.getCause());
    } catch (TimeoutException e) {
      return wrong(test, "it ran on past its time limit; it must watch Budget.nanos()");
    }
  }

  private Answer ask(Case test, Duration limit) {
    try (Solver solver = planner.prepare(test.task())) {
      Answer answer = solver.solve(test.from(), Budget.unlimited().withTime(limit));
      return Objects.requireNonNull(answer, "solve returned null");
    }
  }

  private Finding judge(Case test, Answer answer) {
    if (answer instanceof Answer.Solved solved) {
      Optional<String> flaw = solved.plan().findFlaw(test.task(), test.from());
      if (flaw.isPresent()) {
        return wrong(test, "the plan is invalid: " + flaw.get());
      }
      int steps = solved.plan().length();
      return ok(test, steps == 0 ? "the empty plan" : "a valid plan of " + steps + " steps");
    }
    if (answer instanceof Answer.Unsolvable proof) {
      return test.truth() == Truth.UNSOLVABLE
          ? ok(test, proof.reason())
          : wrong(test, "it called a solvable task unsolvable: " + proof.reason());
    }
    if (answer instanceof Answer.GaveUp stop) {
      return judge(test, stop.limit());
    }
    return wrong(test, "it failed: " + ((Answer.Failed) answer).reason());
  }

  private Finding judge(Case test, Answer.Limit limit) {
    boolean silentProgram = limit == Answer.Limit.INCOMPLETE && planner instanceof OutsidePlanner;
    String gaveUp = "it gave up (" + Names.of(limit) + ")";
    return switch (test.truth()) {
      case TOO_HARD -> ok(test, limit == Answer.Limit.TIME ? "it stopped at the limit" : gaveUp);
      case SOLVABLE -> wrong(test, gaveUp + " on a task of four actions");
      case UNSOLVABLE ->
          new Finding(
              test.name(),
              Verdict.WEAK,
              silentProgram
                  ? "no plan and no proof; if it prints one, add a rule under 'outcomes'"
                  : gaveUp + " without a proof");
    };
  }

  private static Finding ok(Case test, String detail) {
    return new Finding(test.name(), Verdict.OK, detail);
  }

  private static Finding wrong(Case test, String detail) {
    return new Finding(test.name(), Verdict.WRONG, detail);
  }
}
