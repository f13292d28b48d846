package dev.replan.cli;

import dev.replan.config.OutsidePlanner;
import dev.replan.config.Setting;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.CpuAccount;
import dev.replan.pddl.solve.FilePlanner;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a program of any planner, by starting a {@link HostedAttempt} for each call. It then pays
 * for its start, its collector and its compiler, and is stopped at its limits, like any other.
 */
final class HostedPlanner implements FilePlanner {
  private static final String SILENCE = "it ended the process without an answer";

  private final Planner planner;
  private final FilePlanner program;

  HostedPlanner(
      String name,
      PlannerCatalog catalog,
      PlannerOptions options,
      Budget budget,
      Path failedCalls) {
    planner = catalog.get(name);
    List<String> command = java();
    command.addAll(
        List.of("{domain}", "{problem}", "{plan}", name, "" + budget.nanos(), "" + budget.bytes()));
    command.addAll(options.absoluteWords());
    Map<String, Object> entry =
        Map.of(
            "command",
            command,
            "evaluations",
            "^evaluated (\\d+), expanded",
            "expansions",
            "^evaluated \\d+, expanded (\\d+)",
            // The first rule hands the line to the referee, which reads what kind of answer it is.
            "outcomes",
            List.of(
                Map.of("exit", 0, "output", "^" + HostedAttempt.NO_PLAN, "means", "unsolvable"),
                Map.of("exit", 0, "output", "^evaluated \\d+, expanded", "means", "solved"),
                Map.of("exit", 0, "means", "failed", "say", SILENCE)));
    OutsidePlanner outside =
        (OutsidePlanner) catalog.withoutEntries().with(Setting.of(Map.of(name, entry))).get(name);
    program = (FilePlanner) outside.keepingFailuresIn(failedCalls);
  }

  private static List<String> java() {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable"));
    Optional.ofNullable(System.getProperty("replan.solveOptions"))
        .ifPresent(file -> words.add("@" + file));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option -> option.matches("-XX:SharedArchiveFile=.*|-Xss.*|-D(?!java\\.io\\.tmpdir).*"))
        .forEach(words::add);
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));
    words.addAll(List.of("-cp", classPath, HostedAttempt.class.getName()));
    return words;
  }

  @Override
  public String name() {
    return planner.name();
  }

  @Override
  public Solver prepare(Task task) {
    return planner.prepare(task);
  }

  @Override
  public Result solveFiles(Path domain, Path problem, Budget budget, Referee referee) {
    return program.solveFiles(domain, problem, budget, new Listener(referee));
  }

  private record Listener(Referee referee) implements Referee {
    @Override
    public Result judgePlan(List<PlanStep> steps, Effort effort) {
      return referee.judgePlan(steps, effort);
    }

    @Override
    public Result judgeClaim(String line, Effort effort) {
      String[] parts = line.split(": ", 3);
      if (parts.length < 3) {
        return new Result.Failed(SILENCE, effort);
      }
      return switch (parts[1]) {
        case HostedAttempt.PROOF -> new Result.Unsolvable(parts[2], effort);
        case HostedAttempt.CLAIM -> referee.judgeClaim(parts[2], effort);
        default ->
            Stream.of(Answer.Limit.values())
                .filter(limit -> limit.name().equals(parts[1]) && limit != Answer.Limit.INTERRUPTED)
                .<Result>map(limit -> new Result.GaveUp(limit, parts[2], effort))
                .findFirst()
                .orElse(new Result.Failed(parts[2], effort));
      };
    }

    @Override
    public Optional<CpuAccount> cpu() {
      return referee.cpu();
    }
  }
}
