package dev.replan.adapters.program;

import dev.replan.config.OutsidePlanner;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.Restatement;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A planner that is a program, which runs afresh for every call or stays alive. */
public final class ProgramPlanner implements OutsidePlanner, FilePlanner {
  private static final String LIFTED = "lifted";
  private static final int MAX_PDDL_MEGABYTES = 256;

  private final ProgramDefinition definition;
  private final KeptCalls failures;
  private final Optional<LivingCaller> living;

  ProgramPlanner(ProgramDefinition definition) {
    this(
        definition,
        new KeptCalls(null),
        definition.alive() ? Optional.of(new LivingCaller(definition)) : Optional.empty());
  }

  private ProgramPlanner(
      ProgramDefinition definition, KeptCalls failures, Optional<LivingCaller> living) {
    this.living = living;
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
    return definition.alive() || definition.classifier().evaluations().isPresent();
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(LimitSettings.OPTIONS);
    options.add(
        new Option(
            LIFTED, "" + definition.lifted(), "in a PDDL world, give it the domain as written"));
    return options;
  }

  @Override
  public ProgramPlanner configure(Map<String, String> values) {
    ProgramDefinition changed = definition;
    for (Map.Entry<String, String> value : values.entrySet()) {
      changed =
          value.getKey().equals(LIFTED)
              ? changed.withLifted(Setting.of(values).get(LIFTED).flag())
              : changed.withLimits(changed.limits().with(value.getKey(), value.getValue()));
    }
    ProgramDefinition result = changed;
    return new ProgramPlanner(result, failures, living.map(caller -> caller.under(result)));
  }

  @Override
  public ProgramPlanner keepingFailuresIn(Path folder) {
    return new ProgramPlanner(definition, new KeptCalls(folder), living);
  }

  @Override
  public void forgetFailures() {
    failures.forget();
  }

  @Override
  public Optional<String> missing() {
    return definition.command().missing();
  }

  @Override
  public String command() {
    return definition.command().shown();
  }

  @Override
  public Map<String, String> checksums() {
    return PlannerCode.checksums(definition.command());
  }

  @Override
  public Optional<String> start() {
    return living.flatMap(caller -> caller.pool().start());
  }

  @Override
  public void standBy() {
    living.ifPresent(LivingCaller::standBy);
  }

  @Override
  public void stop() {
    living.ifPresent(LivingCaller::stop);
  }

  /** A domain with chance stays ground, since the program must be shown certain outcomes. */
  @Override
  public Solver prepare(Task task, Map<String, String> sources) {
    Optional<Restatement> files =
        definition.lifted()
            ? Restatement.of(sources).filter(Restatement::isCertain)
            : Optional.empty();
    if (files.isEmpty()) {
      return prepare(task);
    }
    LiftedPddl pddl = new LiftedPddl(task, files.get(), definition.dialect());
    return refusal(pddl.from(task.initial()))
        .map(ProgramPlanner::refusing)
        .orElseGet(() -> new ProgramSolver(task, pddl, calls(false)));
  }

  @Override
  public Solver prepare(Task task) {
    try {
      GroundPddl pddl = GroundPddl.of(task, definition.dialect().costs());
      return missing()
          .map(secrets()::publishable)
          .or(() -> definition.dialect().refusal(pddl))
          .map(ProgramPlanner::refusing)
          .orElseGet(() -> new ProgramSolver(task, Statement.of(pddl), calls(true)));
    } catch (NotExpressibleException e) {
      return refusing(String.valueOf(e.getMessage()));
    }
  }

  /** The program gets copies in UTF-8 with plain line ends, under short names. */
  @Override
  public Result solveFiles(Path domain, Path problem, Budget budget, Referee referee) {
    GroundPddl.Texts files = new GroundPddl.Texts(copyOf(domain), copyOf(problem));
    Optional<String> refusal = refusal(files);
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
          public boolean isMaximised() {
            return referee.isMaximised();
          }

          @Override
          public Optional<CpuAccount> cpu() {
            return referee.cpu();
          }
        };
    return calls(false).call(files, budget, respelling);
  }

  private Optional<String> refusal(GroundPddl.Texts files) {
    return missing().map(secrets()::publishable).or(() -> definition.dialect().refusal(files));
  }

  private Calls calls(boolean ground) {
    return living.isPresent() ? living.get() : new Caller(definition, failures, ground);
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
