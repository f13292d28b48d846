package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.adapters.internal.process.Ending;
import dev.replan.adapters.internal.process.Limits;
import dev.replan.adapters.internal.process.Processes;
import dev.replan.config.Shell;
import dev.replan.pddl.plan.FileAnswer;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes calls to a program: writes the task, runs the command and reads the answer. */
final class Caller {
  private static final String RETURNED_PLAN = "returned-plan.txt";
  private static final int KEPT_BYTES = 1 << 20;

  private final Definition definition;
  private final FailedCalls failures;
  private final List<String> words;

  /** {@code ground} says whether the tasks are ones that Replan wrote. */
  Caller(Definition definition, FailedCalls failures, boolean ground) {
    this.definition = definition;
    this.failures = failures;
    this.words = definition.command().words(ground).stream().map(Command::fill).toList();
    Processes.warmUp();
  }

  /** {@code findFlaw} says what is wrong with a plan, while the call's files can still be kept. */
  FileAnswer call(
      GroundPddl.Texts task, Budget budget, Function<List<PlanStep>, Optional<String>> findFlaw) {
    Limits limits = definition.limits().within(budget);
    if (limits.nanos() == 0) {
      return Classifier.gaveUp(Answer.Limit.TIME, Effort.NONE);
    }
    try (CallFolder folder = CallFolder.create()) {
      write(folder, Command.DOMAIN, task.domain());
      write(folder, Command.PROBLEM, task.problem());
      Ending ending = Processes.run(words, definition.command().variables(), folder, limits);
      FileAnswer answer =
          checked(definition.classifier().classify(ending, folder, limits), findFlaw);
      if (Processes.isClosing()) {
        return interrupted();
      }
      if (definition.limits().isCutByShare(budget) && ranOutOfMemory(answer)) {
        // With its own limit the program might have found a plan, so this is no result.
        return Classifier.failed(
            "the program needs more than its share of the job's memory, %s MB; submit with more --mem or fewer --jobs, and --retry-errors"
                .formatted(limits.memoryBytes() >> 20),
            Effort.NONE);
      }
      if (answer instanceof FileAnswer.NoPlan none && none.answer() instanceof Answer.Failed bad) {
        if (ending == Ending.Stopped.TIME) {
          // An anytime planner was stopped while it wrote.
          return Classifier.gaveUp(Answer.Limit.TIME, bad.effort());
        }
        String remark = failures.keep(definition.name(), task, script(), evidence(folder));
        return Classifier.failed(bad.reason() + remark, bad.effort());
      }
      return answer;
    } catch (IOException e) {
      if (Processes.isClosing()) {
        return interrupted();
      }
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps a call that is over, of which only the plan is left. */
  String keepRejected(GroundPddl.Texts task, List<PlanStep> plan) {
    String text = plan.stream().map(step -> step + "\n").collect(Collectors.joining());
    Map<String, byte[]> evidence = Map.of(RETURNED_PLAN, text.getBytes(StandardCharsets.UTF_8));
    return failures.keep(definition.name(), task, script(), evidence);
  }

  /** Returns the start of each file that shows what the program did. */
  private Map<String, byte[]> evidence(CallFolder folder) throws IOException {
    Map<String, Path> files = new HashMap<>();
    List.of(CallFolder.STDOUT, CallFolder.STDERR)
        .forEach(name -> files.put(name, folder.path().resolve(name)));
    if (definition.classifier().source() instanceof PlanSource.InFile source) {
      source.newest(folder).ifPresent(plan -> files.put(RETURNED_PLAN, plan));
    }
    Map<String, byte[]> evidence = new HashMap<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      if (Files.isRegularFile(file.getValue())) {
        try (InputStream in = Files.newInputStream(file.getValue())) {
          evidence.put(file.getKey(), in.readNBytes(KEPT_BYTES));
        }
      }
    }
    return evidence;
  }

  private static FileAnswer checked(
      FileAnswer answer, Function<List<PlanStep>, Optional<String>> findFlaw) {
    if (answer instanceof FileAnswer.Steps plan) {
      return findFlaw
          .apply(plan.steps())
          .map(flaw -> Classifier.failed("the plan is invalid: " + flaw, plan.effort()))
          .orElse(answer);
    }
    return answer;
  }

  private static boolean ranOutOfMemory(FileAnswer answer) {
    return answer instanceof FileAnswer.NoPlan none
        && none.answer() instanceof Answer.GaveUp stop
        && stop.limit() == Answer.Limit.MEMORY;
  }

  /** While the harness exits, a call's files vanish, and what is read from them means nothing. */
  private static FileAnswer interrupted() {
    Thread.currentThread().interrupt();
    return Classifier.gaveUp(Answer.Limit.INTERRUPTED, Effort.NONE);
  }

  private String script() {
    List<String> line = new ArrayList<>(List.of("exec", "env"));
    definition.command().variables().forEach((name, value) -> line.add(name + "=" + value));
    line.addAll(words);
    return Shell.words(line) + "\n";
  }

  /** An interrupt would close a channel, but leaves this stream alone. */
  private static void write(CallFolder folder, String name, String text) throws IOException {
    try (OutputStream out = new FileOutputStream(folder.file(name))) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }
}
