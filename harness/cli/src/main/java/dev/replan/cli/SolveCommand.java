package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.pddl.plan.NumberedPlans;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.search.GoapPlanner;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "solve",
    description = {
      "Solve one PDDL task and print the plan.",
      "Exits with 0 for a plan, 3 if Replan's own search shows that there is none, and 4 at a limit."
    },
    footer =
        "  replan solve domains/maze/domain.pddl domains/maze/figure-1.pddl --plan-file my.plan")
final class SolveCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--planner",
      paramLabel = "NAME",
      description = "A planner that 'replan planners' lists (default: ${DEFAULT-VALUE}).")
  private String plannerName = "goap";

  @Mixin private PddlFiles files = new PddlFiles();

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      converter = Converters.ToBytes.class,
      description = "Give up when the search needs more than this, such as 2GB.")
  private @Nullable Long memoryLimit;

  @Option(names = "--plan-file", paramLabel = "FILE", description = "Write the plan here as well.")
  private @Nullable Path planFile;

  @Option(
      names = "--anytime",
      description =
          "Go on for cheaper plans until the time limit, and write each to FILE.1, FILE.2, ..."
              + " (without --plan-file, sas_plan.1, ...).")
  private boolean anytime;

  @Mixin private PlannerOptions planners = new PlannerOptions();

  @Override
  public Integer call() throws IOException {
    return solve(spec.commandLine().getOut(), spec.commandLine().getErr());
  }

  /** Returns the command if it has two files and no option, which needs no parser. */
  static Optional<SolveCommand> plain(String... args) {
    if (args.length != 3 || !args[0].equals("solve") || !isFile(args[1]) || !isFile(args[2])) {
      return Optional.empty();
    }
    SolveCommand command = new SolveCommand();
    command.files.domain = Path.of(args[1]);
    command.files.problem = Path.of(args[2]);
    return Optional.of(command);
  }

  private static boolean isFile(String word) {
    return !word.startsWith("-") && new File(word).isFile();
  }

  int solve(PrintWriter out, PrintWriter err) throws IOException {
    Planner planner = planner();
    if (planFile != null) {
      checkWritable(planFile);
    }
    Budget timed = Budget.unlimited().withTime(files.timeLimit);
    Budget budget = memoryLimit == null ? timed : timed.withMemory(memoryLimit);
    Consumer<String> warnings = warning -> err.println("warning: " + warning);
    long start = System.nanoTime();
    Result result =
        anytime
            ? improve(planner, budget, warnings)
            : PddlSolver.solve(planner, files.domain, files.problem, budget, warnings);
    if (!(result instanceof Result.Solved solved)) {
      return withoutPlan(result, out, err);
    }
    String plan = PlanFile.format(solved.steps(), solved.cost());
    out.print(plan);
    long evaluations = result.effort().evaluations();
    // Not printf, which would load Java's locale data for this line alone.
    BigDecimal seconds =
        BigDecimal.valueOf(System.nanoTime() - start, 9).setScale(2, RoundingMode.HALF_UP);
    String effort = evaluations == 0 ? "" : "; states evaluated: " + evaluations;
    err.println(
        plannerName
            + ": a valid plan of length "
            + solved.steps().size()
            + " in "
            + seconds
            + " s"
            + effort);
    if (planFile != null) {
      checkWritable(planFile);
      Files.writeString(planFile, plan);
    }
    return ExitCode.DONE;
  }

  private Result improve(Planner planner, Budget budget, Consumer<String> warnings)
      throws IOException {
    if (!(planner instanceof GoapPlanner)) {
      throw new InputException(
          "--anytime works with the planner goap, not with " + Names.quote(plannerName));
    }
    NumberedPlans numbered = new NumberedPlans(planFile == null ? Path.of("sas_plan") : planFile);
    AnytimeProgress progress = new AnytimeProgress(numbered, spec.commandLine().getErr());
    return progress.finish(
        PddlSolver.anytime(
            files.domain, files.problem, budget, warnings, progress::offer, progress::prove));
  }

  private Planner planner() {
    Planner planner = planners.planner(plannerName);
    Optional<String> missing =
        planner instanceof OutsidePlanner outside ? outside.missing() : Optional.empty();
    if (missing.isPresent()) {
      throw new InputException(missing.get());
    }
    return planner;
  }

  /** Fails before the search, which may be long, and before a file of the user's is overwritten. */
  private void checkWritable(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new InputException(file.toString(), "this is a folder; --plan-file needs a file");
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new InputException(file.toString(), "its folder does not exist");
    }
    for (Path input : List.of(files.domain, files.problem)) {
      if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
        throw new InputException(file.toString(), "--plan-file would overwrite this input");
      }
    }
    if (Files.isRegularFile(file) && !PlanFile.holdsPlan(file)) {
      throw new InputException(
          file.toString(),
          "this file is not a plan, so it is left alone; choose another --plan-file");
    }
  }

  private int withoutPlan(Result result, PrintWriter out, PrintWriter err) {
    if (result instanceof Result.Unsolvable proof) {
      out.println(comment("unsolvable: " + proof.reason()));
      return ExitCode.NO;
    }
    if (result instanceof Result.Unconfirmed open) {
      err.println(
          "replan: %s claims that there is no plan (%s), but Replan's own search could not confirm it within the limits; allow more with --time-limit"
              .formatted(plannerName, open.claim()));
      return ExitCode.LIMIT;
    }
    if (result instanceof Result.GaveUp stop) {
      String hint = stop.limit() == Limit.TIME ? "; allow more with --time-limit" : "";
      err.println("replan: gave up: " + stop.reason() + hint);
      return stop.limit() == Limit.INTERRUPTED ? ExitCode.INTERRUPTED : ExitCode.LIMIT;
    }
    err.println(
        result instanceof Result.InvalidPlan invalid
            ? "replan: " + plannerName + " returned an invalid plan: " + invalid.reason()
            : "replan: " + plannerName + " failed: " + ((Result.Fault) result).reason());
    return ExitCode.FAILED;
  }

  /** Standard output stays in the plan format, so that no tool reads a reason as steps. */
  private static String comment(String text) {
    return "; " + text.replace("\n", "\n; ");
  }
}
