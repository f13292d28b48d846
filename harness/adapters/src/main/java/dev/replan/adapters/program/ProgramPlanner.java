package dev.replan.adapters.program;

import dev.replan.config.Checksums;
import dev.replan.config.OutsidePlanner;
import dev.replan.config.Shell;
import dev.replan.config.TextFiles;
import dev.replan.pddl.plan.FileAnswer;
import dev.replan.pddl.plan.FilePlanner;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.pddl.write.NotExpressibleException;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A planner that runs a program for every call. */
public final class ProgramPlanner implements OutsidePlanner, FilePlanner {
  private static final int MAX_PDDL_MEGABYTES = 256;

  private final Definition definition;
  private final FailedCalls failures;

  ProgramPlanner(Definition definition) {
    this(definition, new FailedCalls(null));
  }

  private ProgramPlanner(Definition definition, FailedCalls failures) {
    this.definition = definition;
    this.failures = failures;
  }

  @Override
  public String name() {
    return definition.name();
  }

  @Override
  public String description() {
    return definition.description();
  }

  @Override
  public List<Option> options() {
    return LimitSettings.OPTIONS;
  }

  @Override
  public ProgramPlanner configure(Map<String, String> values) {
    LimitSettings limits = definition.limits();
    for (Map.Entry<String, String> value : values.entrySet()) {
      limits = limits.with(value.getKey(), value.getValue());
    }
    return new ProgramPlanner(definition.withLimits(limits), failures);
  }

  @Override
  public ProgramPlanner keepingFailuresIn(Path folder) {
    return new ProgramPlanner(definition, new FailedCalls(folder));
  }

  @Override
  public Optional<String> missing() {
    return definition.command().executable().missing();
  }

  @Override
  public String command() {
    return Shell.words(definition.command().words(true));
  }

  @Override
  public Map<String, String> checksums() {
    Command command = definition.command();
    Map<String, String> checksums = new TreeMap<>();
    Stream.concat(command.executable().file().stream(), command.files().stream())
        .filter(Files::isRegularFile)
        .forEach(
            file -> checksums.merge("" + file.getFileName(), Checksums.of(file), String::concat));
    return checksums;
  }

  @Override
  public Solver prepare(Task task) {
    try {
      GroundPddl pddl = GroundPddl.of(task, definition.dialect().costs());
      return missing()
          .or(() -> definition.dialect().refusal(pddl))
          .map(ProgramPlanner::refusing)
          .orElseGet(() -> new ProgramSolver(task, pddl, new Caller(definition, failures, true)));
    } catch (NotExpressibleException e) {
      return refusing(String.valueOf(e.getMessage()));
    }
  }

  /** The program gets copies in UTF-8 with plain line ends, under short names. */
  @Override
  public FileAnswer solveFiles(Path domain, Path problem, Budget budget) {
    GroundPddl.Texts files = new GroundPddl.Texts(copyOf(domain), copyOf(problem));
    Optional<String> refusal = missing().or(() -> definition.dialect().refusal(files));
    if (refusal.isPresent()) {
      return Classifier.failed(refusal.get(), Effort.NONE);
    }
    FileAnswer answer =
        new Caller(definition, failures, false).call(files, budget, steps -> Optional.empty());
    return answer instanceof FileAnswer.Steps plan
        ? new FileAnswer.Steps(
            definition.dialect().restoreNames(plan.steps(), files), plan.effort())
        : answer;
  }

  @Override
  public String keepRejected(Path domain, Path problem, List<PlanStep> plan) {
    GroundPddl.Texts files = new GroundPddl.Texts(copyOf(domain), copyOf(problem));
    return new Caller(definition, failures, false).keepRejected(files, plan);
  }

  Definition definition() {
    return definition;
  }

  private static String copyOf(Path file) {
    String text = TextFiles.read(file, MAX_PDDL_MEGABYTES, ';');
    return text.endsWith("\n") ? text : text + "\n";
  }

  private static Solver refusing(String reason) {
    return (from, budget) -> new Answer.Failed(reason, Effort.NONE);
  }
}
