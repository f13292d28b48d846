package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.adapters.internal.process.ProcessEnding;
import dev.replan.adapters.internal.process.Processes;
import dev.replan.config.Shell;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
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

/** Makes calls to a program: writes the task, runs the command and reads the answer. */
final class Caller implements Calls {
  private static final String RETURNED_PLAN = "returned-plan.txt";
  private static final int KEPT_BYTES = 1 << 20;

  private final ProgramDefinition definition;
  private final KeptCalls failures;
  private final List<String> words;
  private final Secrets secrets;

  /** {@code ground} says whether the tasks are ones that Replan wrote. */
  Caller(ProgramDefinition definition, KeptCalls failures, boolean ground) {
    this.definition = definition;
    this.failures = failures;
    this.words = definition.command().words(ground).stream().map(Command::fill).toList();
    this.secrets = new Secrets(definition.command().variables());
    Processes.warmUp();
  }

  @Override
  public Result call(GroundPddl.Texts task, Budget budget, Referee referee) {
    CallLimits limits = definition.limits().within(budget);
    if (limits.nanos() == 0) {
      return Result.GaveUp.searching(Answer.Limit.TIME, Effort.NONE);
    }
    GroundPddl.Texts given = definition.dialect().adapt(task);
    try (CallFolder folder = CallFolder.create()) {
      write(folder, Command.DOMAIN, given.domain());
      write(folder, Command.PROBLEM, given.problem());
      Map<String, String> variables =
          JavaHeap.added(definition.command().variables(), limits.memoryBytes());
      ProcessEnding ending =
          referee
              .cpu()
              .map(cpu -> Processes.metered(words, variables, folder, limits, cpu))
              .orElseGet(() -> Processes.run(words, variables, folder, limits));
      Result result = definition.classifier().classify(ending, folder, limits, secrets, referee);
      if (Processes.isClosing() || Thread.currentThread().isInterrupted()) {
        return interrupted();
      }
      if (result instanceof Result.Fault fault) {
        String remark = failures.keep(definition.name(), given, script(), evidence(folder));
        return fault.withReason(secrets.publishable(fault.reason()) + remark);
      }
      return definition.limits().blamingTheShare(result, budget);
    } catch (IOException e) {
      if (Processes.isClosing() || Thread.currentThread().isInterrupted()) {
        return interrupted();
      }
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the start of each file that shows what the program did. */
  private Map<String, String> evidence(CallFolder folder) throws IOException {
    Map<String, Path> files = new HashMap<>();
    List.of(CallFolder.STDOUT, CallFolder.STDERR)
        .forEach(name -> files.put(name, folder.path().resolve(name)));
    if (definition.classifier().plans().source() instanceof PlanSource.InFile source) {
      source.newestFirst(folder).stream().limit(1).forEach(plan -> files.put(RETURNED_PLAN, plan));
    }
    Map<String, String> evidence = new HashMap<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      if (Files.isRegularFile(file.getValue())) {
        try (InputStream in = Files.newInputStream(file.getValue())) {
          String text = new String(in.readNBytes(KEPT_BYTES), StandardCharsets.UTF_8);
          evidence.put(file.getKey(), failures.areWithResults() ? secrets.hide(text) : text);
        }
      }
    }
    return evidence;
  }

  /** While the harness exits, a call's files vanish, and what is read from them means nothing. */
  private static Result interrupted() {
    Thread.currentThread().interrupt();
    return Result.GaveUp.searching(Answer.Limit.INTERRUPTED, Effort.NONE);
  }

  /** A folder of results gets passed around, so there the script asks for the variables' values. */
  private String script() {
    StringBuilder script = new StringBuilder();
    List<String> line = new ArrayList<>(List.of("exec", "env"));
    for (Map.Entry<String, String> variable : definition.command().variables().entrySet()) {
      if (failures.areWithResults() && Secrets.couldBeOne(variable.getValue())) {
        script.append(": \"${" + variable.getKey() + "?export it, as under environment}\"\n");
      } else {
        line.add(variable.getKey() + "=" + variable.getValue());
      }
    }
    line.addAll(words);
    return script + Shell.words(line) + "\n";
  }

  /** An interrupt would close a channel, but leaves this stream alone. */
  private static void write(CallFolder folder, String name, String text) throws IOException {
    try (OutputStream out = new FileOutputStream(folder.file(name))) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }
}
