package dev.replan.adapters.program;

import dev.replan.config.OutsidePlanner;
import dev.replan.config.Shell;
import dev.replan.config.TextFiles;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.CpuAccount;
import dev.replan.pddl.solve.FilePlanner;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.pddl.write.NotExpressibleException;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A planner that runs a program for every call. */
public final class ProgramPlanner implements OutsidePlanner, FilePlanner {
  private static final int MAX_PDDL_MEGABYTES = 256;

  private final ProgramDefinition definition;
  private final KeptCalls failures;

  ProgramPlanner(ProgramDefinition definition) {
    this(definition, new KeptCalls(null));
  }

  private ProgramPlanner(ProgramDefinition definition, KeptCalls failures) {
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
  public boolean countsEffort() {
    return definition.classifier().evaluations().isPresent();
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
    return new ProgramPlanner(definition, new KeptCalls(folder));
  }

  @Override
  public Optional<String> missing() {
    return definition.command().executable().missing();
  }

  @Override
  public String command() {
    return Shell.words(definition.command().words(true).stream().map(secrets()::hide).toList());
  }

  @Override
  public Map<String, String> checksums() {
    return PlannerCode.checksums(definition.command());
  }

  @Override
  public Solver prepare(Task task) {
    try {
      GroundPddl pddl = GroundPddl.of(task, definition.dialect().costs());
      return missing()
          .map(secrets()::publishable)
          .or(() -> definition.dialect().refusal(pddl))
          .map(ProgramPlanner::refusing)
          .orElseGet(() -> new ProgramSolver(task, pddl, new Caller(definition, failures, true)));
    } catch (NotExpressibleException e) {
      return refusing(String.valueOf(e.getMessage()));
    }
  }

  /** The program gets copies in UTF-8 with plain line ends, under short names. */
  @Override
  public Result solveFiles(Path domain, Path problem, Budget budget, Referee referee) {
    GroundPddl.Texts files = new GroundPddl.Texts(copyOf(domain), copyOf(problem));
    Optional<String> refusal =
        missing().map(secrets()::publishable).or(() -> definition.dialect().refusal(files));
    if (refusal.isPresent()) {
      return new Result.Failed(refusal.get(), Effort.NONE);
    }
    Referee respelling =
        new Referee() {
          @Override
          public Result judgePlan(List<PlanStep> steps, Effort effort) {
            return referee.judgePlan(definition.dialect().restoreNames(steps, files), effort);
          }

          @Override
          public Result judgeClaim(String claim, Effort effort) {
            return referee.judgeClaim(claim, effort);
          }

          @Override
          public Optional<CpuAccount> cpu() {
            return referee.cpu();
          }
        };
    return new Caller(definition, failures, false).call(files, budget, respelling);
  }

  private Secrets secrets() {
    return new Secrets(definition.command().variables());
  }

  ProgramDefinition definition() {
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
