package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.adapters.internal.process.Ending;
import dev.replan.adapters.internal.process.Limits;
import dev.replan.config.InputException;
import dev.replan.pddl.plan.FileAnswer;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Effort;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Turns what a program left behind into an answer. Only a rule can say that a task is unsolvable:
 * silence proves nothing.
 *
 * @param skip text within the plan that is no step
 * @param anytime whether the plan file counts when the time limit stops the program
 * @param rules tried in order, before the plan is looked for
 */
record Classifier(
    PlanSource source,
    Optional<Pattern> skip,
    boolean anytime,
    List<OutcomeRule> rules,
    Optional<Pattern> evaluations,
    Optional<Pattern> expansions) {
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          130, "SIGINT", 132, "SIGILL", 134, "SIGABRT", 135, "SIGBUS", 136, "SIGFPE", 137,
          "SIGKILL", 139, "SIGSEGV", 143, "SIGTERM");

  Classifier withRules(List<OutcomeRule> other) {
    return new Classifier(source, skip, anytime, other, evaluations, expansions);
  }

  FileAnswer classify(Ending ending, CallFolder folder, Limits limits) throws IOException {
    if (ending instanceof Ending.Exited exited) {
      return afterExit(exited.code(), folder);
    }
    if (ending instanceof Ending.NotStarted refusal) {
      return failed("the program did not start: " + refusal.reason(), Effort.NONE);
    }
    return switch ((Ending.Stopped) ending) {
      case TIME -> atTimeLimit(folder);
      case MEMORY -> gaveUp(Limit.MEMORY, Effort.NONE);
      case INTERRUPTED -> gaveUp(Limit.INTERRUPTED, Effort.NONE);
      case OUTPUT ->
          failed(
              "the program printed more than its output-limit of " + size(limits.outputBytes()),
              Effort.NONE);
      case DISK -> failed("the program's files grew past " + size(Limits.DISK_BYTES), Effort.NONE);
    };
  }

  static FileAnswer failed(String reason, Effort effort) {
    return new FileAnswer.NoPlan(new Answer.Failed(reason, effort));
  }

  static FileAnswer gaveUp(Limit limit, Effort effort) {
    return new FileAnswer.NoPlan(new Answer.GaveUp(limit, effort));
  }

  private FileAnswer atTimeLimit(CallFolder folder) {
    return (anytime ? plan(folder, "", Effort.NONE) : Optional.<FileAnswer>empty())
        .filter(answer -> answer instanceof FileAnswer.Steps plan && !plan.steps().isEmpty())
        .orElse(gaveUp(Limit.TIME, Effort.NONE));
  }

  private FileAnswer afterExit(int exit, CallFolder folder) throws IOException {
    Transcript transcript = Transcript.read(folder);
    Effort effort =
        new Effort(
            evaluations.map(transcript::count).orElse(0L),
            expansions.map(transcript::count).orElse(0L));
    for (OutcomeRule rule : rules) {
      Optional<String> reason = rule.match(exit, transcript);
      if (reason.isPresent()) {
        return switch (rule.means()) {
          case SOLVED ->
              plan(folder, transcript.stdout(), effort)
                  .orElse(failed("the program claimed a plan but left none", effort));
          case EMPTY_PLAN -> new FileAnswer.Steps(List.of(), effort);
          case UNSOLVABLE -> new FileAnswer.NoPlan(new Answer.Unsolvable(reason.get(), effort));
          case GAVE_UP -> gaveUp(Limit.INCOMPLETE, effort);
          case OUT_OF_TIME -> gaveUp(Limit.TIME, effort);
          case OUT_OF_MEMORY -> gaveUp(Limit.MEMORY, effort);
          case FAILED -> failed(reason.get(), effort);
        };
      }
    }
    if (exit != 0) {
      String how =
          SIGNALS.containsKey(exit) ? "was ended by " + SIGNALS.get(exit) : "exited with " + exit;
      String words = transcript.lastWords();
      return failed("the program " + how + (words.isEmpty() ? "" : ": " + words), effort);
    }
    return plan(folder, transcript.stdout(), effort).orElse(gaveUp(Limit.INCOMPLETE, effort));
  }

  private Optional<FileAnswer> plan(CallFolder folder, String stdout, Effort effort) {
    try {
      return source
          .find(folder, stdout)
          .map(text -> skip.map(noise -> noise.matcher(text).replaceAll("")).orElse(text))
          .map(text -> new FileAnswer.Steps(PlanFile.parse("plan", text), effort));
    } catch (InputException e) {
      String fault = String.valueOf(e.getMessage()).replace(folder.path() + "/", "");
      return Optional.of(failed("the plan cannot be read: " + fault, effort));
    }
  }

  private static String size(long bytes) {
    return bytes < 1 << 20 ? bytes + " bytes" : (bytes >> 20) + " MB";
  }
}
