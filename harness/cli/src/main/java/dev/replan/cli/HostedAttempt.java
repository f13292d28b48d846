package dev.replan.cli;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** The process in which a bench runs one of Replan's planners, or a plugin, on one task. */
public final class HostedAttempt {
  /** Opens the line of an answer, among whatever a plugin prints. */
  static final String NO_PLAN = "replan-without-plan: ";

  static final String PROOF = "proof";
  static final String CLAIM = "claim";
  static final String FAILED = "failed";

  /** The planner is told of a little less time than it has, to hand in a plan that it holds. */
  private static final double SHARE_OF_TIME = 0.95;

  private HostedAttempt() {}

  /**
   * Takes the domain, the problem, the plan's file, the planner, the limits in nanoseconds and
   * bytes, and the options that define planners. Without a plan it prints {@code NO_PLAN KIND:
   * WHY}.
   */
  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    Locale.setDefault(Locale.ROOT);
    ExitGuard.install(new PrintWriter(System.err, true, StandardCharsets.UTF_8));
    Planner planner = PlannerOptions.of(List.of(args).subList(6, args.length)).planner(args[3]);
    long nanos = (long) (SHARE_OF_TIME * Double.parseDouble(args[4])) - (System.nanoTime() - start);
    Budget budget =
        Budget.unlimited()
            .withTime(Duration.ofNanos(Math.max(0, nanos)))
            .withMemory(Long.parseLong(args[5]));
    Result result =
        PddlSolver.unchecked(planner, Path.of(args[0]), Path.of(args[1]), budget, PddlSolver.GRACE);
    Effort effort = result.effort();
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    out.println();
    out.println("evaluated " + effort.evaluations() + ", expanded " + effort.expansions());
    if (result instanceof Result.Solved solved) {
      Files.write(Path.of(args[2]), solved.steps().stream().map(PlanStep::toString).toList());
    } else {
      out.println(NO_PLAN + line(result).replace('\n', ' '));
    }
    // A plugin may have left threads behind.
    System.exit(0);
  }

  private static String line(Result result) {
    if (result instanceof Result.Unsolvable proof) {
      return PROOF + ": " + proof.reason();
    }
    if (result instanceof Result.Unconfirmed open) {
      return CLAIM + ": " + open.claim();
    }
    return result instanceof Result.GaveUp stop
        ? stop.limit() + ": " + stop.reason()
        : FAILED + ": " + ((Result.Fault) result).reason();
  }
}
