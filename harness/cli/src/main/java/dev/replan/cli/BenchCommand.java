package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.batch.Machine;
import dev.replan.lab.bench.Bench;
import dev.replan.lab.bench.BenchRequest;
import dev.replan.lab.bench.BenchRequest.Contender;
import dev.replan.lab.bench.BenchTask;
import dev.replan.lab.bench.KnownCosts;
import dev.replan.lab.bench.Suite;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.store.Differences;
import dev.replan.planning.Budget;
import dev.replan.report.ReportFolder;
import dev.replan.report.bench.BenchReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bench",
    description = {
      "Run planners on folders of PDDL tasks, validate every plan and score them.",
      "Run it again to resume, or to add tasks or planners."
    },
    footer = "  replan bench domains --planners goap,goap-optimal --time-limit 10s")
final class BenchCommand implements Callable<Integer> {
  private static final Duration USUAL_TIME_LIMIT = Duration.ofSeconds(60);

  /** Ends a program that only waits, and leaves one alone that shares its processor. */
  private static final int WALL_TIME_A_CPU_TIME = 30;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FOLDER",
      arity = "1..*",
      description = "Folders with tasks in or below them, or single problem files.")
  private List<Path> places;

  @Option(
      names = "--planners",
      paramLabel = "NAME",
      split = ",",
      defaultValue = "goap",
      description = "Planners that 'replan planners' lists (default: ${DEFAULT-VALUE}).")
  private List<String> names;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      converter = Converters.ToDuration.class,
      description = "Wall time for one planner on one task. Default: 60s, or 30 times --cpu-limit.")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--cpu-limit",
      paramLabel = "TIME",
      converter = Converters.ToDuration.class,
      description =
          "CPU time for one planner on one task, over all its threads and processes. The scores then go by it.")
  private @Nullable Duration cpuLimit;

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      converter = Converters.ToBytes.class,
      defaultValue = "2GB",
      description = "For one planner on one task (default: ${DEFAULT-VALUE}).")
  private long memoryLimit;

  @Option(
      names = "--optimal",
      paramLabel = "CSV",
      description = "Known costs to measure plans against, in the columns task and optimal_cost.")
  private @Nullable Path optimal;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The results' folder. Default: runs/bench-<the first folder's name>.")
  private @Nullable Path out;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Attempts at a time. Default: 1, so that they do not slow each other.")
  private int jobs = 1;

  @Option(
      names = "--retry-errors",
      description = "Also repeat the attempts that ended in an error.")
  private boolean retryErrors;

  @Option(
      names = Differences.OPTION,
      description = "Keep a planner's results although its program or entry has changed.")
  private boolean acceptPlanners;

  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException, InterruptedException {
    PrintWriter err = spec.commandLine().getErr();
    BenchRequest request = request();
    ReportFolder.check(request.folder(), ReportFolder.Subject.BENCH);
    Map<String, String> machine = Machine.facts(jobs, planners.plugins().jars());
    try (Bench bench = Bench.open(request)) {
      StopSignals.interrupting(() -> run(bench, machine, request.folder(), err));
      BenchReport report = BenchReport.write(request, bench.attempts(), bench.provenance());
      spec.commandLine().getOut().print(report.text());
      spec.commandLine().getOut().flush();
      report.warnings().forEach(warning -> err.println("warning: " + warning));
      report.errors().forEach(error -> err.println("error: " + error));
      err.println("Results are in " + request.folder() + "; open " + report.page());
      return report.errors().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
  }

  private BenchRequest request() throws IOException {
    BatchOptions.checkJobs(jobs);
    if (Duration.ZERO.equals(timeLimit) || Duration.ZERO.equals(cpuLimit)) {
      throw new InputException(
          (Duration.ZERO.equals(timeLimit) ? "--time-limit" : "--cpu-limit")
              + " must be more than 0");
    }
    Duration usual =
        cpuLimit == null ? USUAL_TIME_LIMIT : cpuLimit.multipliedBy(WALL_TIME_A_CPU_TIME);
    Budget budget =
        Budget.unlimited()
            .withTime(Objects.requireNonNullElse(timeLimit, usual))
            .withMemory(memoryLimit);
    Path first = places.get(0).toAbsolutePath().normalize().getFileName();
    Path folder = out != null ? out : Path.of("runs", first == null ? "bench" : "bench-" + first);
    Path failedCalls = folder.resolve(Bench.FAILED_CALLS);
    PlannerCatalog catalog = planners.catalog();
    List<Contender> contenders =
        names.stream()
            .map(String::strip)
            .distinct()
            .map(
                name ->
                    new Contender(
                        name,
                        catalog.get(name),
                        catalog.entry(name),
                        () -> new HostedPlanner(name, catalog, planners, budget, failedCalls)))
            .toList();
    if (contenders.isEmpty()) {
      throw new InputException("--planners names no planner");
    }
    List<BenchTask> tasks = Suite.find(places, folder);
    return new BenchRequest(
        tasks,
        contenders,
        budget,
        Optional.ofNullable(cpuLimit),
        optimal == null ? KnownCosts.NONE : KnownCosts.read(optimal, tasks),
        folder,
        retryErrors,
        acceptPlanners);
  }

  private void run(Bench bench, Map<String, String> machine, Path folder, PrintWriter err)
      throws InterruptedException {
    if (bench.done() == bench.total()) {
      err.println("bench: all " + bench.total() + " attempts are done; nothing to run");
      return;
    }
    try (Progress progress = Progress.start(err, "bench", bench.done(), bench.total())) {
      bench.run(jobs, machine, warning -> err.println("warning: " + warning), progress::step);
    } catch (InterruptedException e) {
      err.println(
          "%s of %s attempts are kept in %s; the same command resumes"
              .formatted(bench.done(), bench.total(), folder));
      throw e;
    }
  }
}
