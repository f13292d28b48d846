package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.adapters.internal.process.ProcessEnding;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Effort;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Turns what a program left behind into a result. Only a rule can claim that a task is unsolvable:
 * silence proves nothing.
 *
 * @param rules tried in order, before the plan is looked for
 * @param givesUpSilently whether exit code 0 without a plan is how the program gives up
 */
record Classifier(
    PlanReader plans,
    List<OutcomeRule> rules,
    boolean givesUpSilently,
    Optional<Pattern> evaluations,
    Optional<Pattern> expansions) {
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          130, "SIGINT", 132, "SIGILL", 134, "SIGABRT", 135, "SIGBUS", 136, "SIGFPE", 137,
          "SIGKILL", 139, "SIGSEGV", 143, "SIGTERM");

  /** A JVM meets the memory limit as the end of the heap that Replan gave it. */
  private static final Pattern HEAP_IS_FULL =
      Pattern.compile("OutOfMemoryError: (Java heap space|GC overhead)");

  Classifier withRules(List<OutcomeRule> other) {
    return new Classifier(plans, other, givesUpSilently, evaluations, expansions);
  }

  Result classify(
      ProcessEnding ending, CallFolder folder, CallLimits limits, Secrets secrets, Referee referee)
      throws IOException {
    if (ending instanceof ProcessEnding.NotStarted refusal) {
      return new Result.Failed("the program did not start: " + refusal.reason(), Effort.NONE);
    }
    boolean heard = ending instanceof ProcessEnding.Exited || plans.anytime();
    if (!heard || ending == ProcessEnding.Stopped.INTERRUPTED) {
      return stopped((ProcessEnding.Stopped) ending, limits);
    }
    Transcript transcript = Transcript.read(folder, limits.outputBytes(), secrets);
    Effort effort =
        new Effort(
            evaluations.map(transcript::count).orElse(0L),
            expansions.map(transcript::count).orElse(0L));
    Supplier<Optional<Result>> plan =
        () -> plans.best(folder, transcript.stdout(), effort, referee);
    // An anytime planner may be stopped while it writes, so only a valid plan tells anything.
    Optional<Result> found =
        plans.anytime() ? plan.get().filter(Result.Solved.class::isInstance) : Optional.empty();
    return found.orElseGet(
        () ->
            ending instanceof ProcessEnding.Exited exited
                ? afterExit(exited.code(), transcript, plan, referee, effort)
                : stopped((ProcessEnding.Stopped) ending, limits));
  }

  private static Result stopped(ProcessEnding.Stopped cause, CallLimits limits) {
    return switch (cause) {
      case TIME -> Result.GaveUp.searching(Limit.TIME, Effort.NONE);
      case MEMORY -> Result.GaveUp.searching(Limit.MEMORY, Effort.NONE);
      case INTERRUPTED -> Result.GaveUp.searching(Limit.INTERRUPTED, Effort.NONE);
      case OUTPUT ->
          new Result.Failed(
              "the program printed more than its output-limit of " + size(limits.outputBytes()),
              Effort.NONE);
      case DISK ->
          new Result.Failed(
              "the program's files grew past " + size(CallLimits.DISK_BYTES), Effort.NONE);
    };
  }

  private Result afterExit(
      int exit,
      Transcript transcript,
      Supplier<Optional<Result>> plan,
      Referee referee,
      Effort effort) {
    for (OutcomeRule rule : rules) {
      Optional<String> reason = rule.match(exit, transcript);
      if (reason.isPresent()) {
        return switch (rule.means()) {
          case SOLVED ->
              plan.get()
                  .orElse(new Result.Failed("the program claimed a plan but left none", effort));
          case EMPTY_PLAN -> referee.judgePlan(List.of(), effort);
          case UNSOLVABLE -> referee.judgeClaim(reason.get(), effort);
          case GAVE_UP -> Result.GaveUp.searching(Limit.INCOMPLETE, effort);
          case OUT_OF_TIME -> Result.GaveUp.searching(Limit.TIME, effort);
          case OUT_OF_MEMORY -> Result.GaveUp.searching(Limit.MEMORY, effort);
          case FAILED -> new Result.Failed(reason.get(), effort);
        };
      }
    }
    return (exit == 0 ? plan.get() : Optional.<Result>empty())
        .orElseGet(() -> withoutPlan(exit, transcript, referee, effort));
  }

  private Result withoutPlan(int exit, Transcript transcript, Referee referee, Effort effort) {
    if (transcript.findLine(HEAP_IS_FULL).isPresent()) {
      return Result.GaveUp.searching(Limit.MEMORY, effort);
    }
    String words = transcript.lastWords();
    if (exit != 0) {

      return new Result.Failed(
          "the program " + describeExit(exit) + (words.isEmpty() ? "" : ": " + words), effort);
    }
    // Where there is no plan to find, silence hides nothing.
    if (givesUpSilently || referee.judgeClaim(words, effort) instanceof Result.Unsolvable) {
      return Result.GaveUp.searching(Limit.INCOMPLETE, effort);
    }
    return new Result.Failed(
        "the program left no plan where its definition says (see the key 'plan'), and no rule"
            + " under 'outcomes' says why; it printed "
            + (words.isEmpty() ? "nothing" : "last: " + words),
        effort);
  }

  static String describeExit(int code) {
    return SIGNALS.containsKey(code) ? "was ended by " + SIGNALS.get(code) : "exited with " + code;
  }

  static String size(long bytes) {
    return bytes < 1 << 20 ? bytes + " bytes" : (bytes >> 20) + " MB";
  }
}
