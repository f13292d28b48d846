package dev.replan.benchmarks;

import dev.replan.planning.Answer;
import fr.uga.pddl4j.encoding.CodedProblem;
import fr.uga.pddl4j.heuristics.relaxation.Heuristic;
import fr.uga.pddl4j.planners.ProblemFactory;
import fr.uga.pddl4j.planners.statespace.ff.FF;
import fr.uga.pddl4j.util.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times {@code goap} and the planners that it is compared with. */
final class Peers {
  static final String DOMAIN = "domain.pddl";
  static final String PROBLEM = "problem.pddl";

  private static final int WARM_UP_MILLIS = 300;
  private static final int ROUND_MILLIS = 20;
  private static final int LIMIT_SECONDS = 5;
  private static final Pattern FF_STEP = Pattern.compile("(?m)^(step)? +\\d+: ");
  private static final Pattern SEARCH_TIME = Pattern.compile("Search time: ([\\d.]+)s");
  private static final Pattern PLAN_LENGTH = Pattern.compile("Plan length: (\\d+)");

  private Peers() {}

  /** A planner on a question that is also in a folder as PDDL. It is empty with nothing to time. */
  interface Peer {
    Optional<Timing> time(Call call, Path folder) throws Exception;
  }

  private record Run(String output, double micros) {}

  static Peer goap() {
    return (call, folder) ->
        warm(() -> call.run() instanceof Answer.Solved s ? s.plan().length() : Timing.NO_PLAN);
  }

  /** The whole process, less what it takes Java to start a program that does nothing. */
  static Peer ff(String program) {
    return (call, folder) -> {
      Timing idle = Timing.median(() -> new Timing(run(folder, List.of("true")).micros(), 0));
      Timing whole = Timing.median(() -> runFf(program, folder));
      return Optional.of(new Timing(whole.micros() - idle.micros(), whole.steps()))
          .filter(timing -> timing.micros() > 0);
    };
  }

  private static Timing runFf(String program, Path folder) throws Exception {
    Run run = run(folder, List.of(program, "-o", DOMAIN, "-f", PROBLEM));
    if (run.output().contains("found legal plan")) {
      return new Timing(run.micros(), (int) FF_STEP.matcher(run.output()).results().count());
    }
    if (run.output().contains("simplified to FALSE") || run.output().contains("unsolvable")) {
      return new Timing(run.micros(), Timing.NO_PLAN);
    }
    throw new IOException(program + " gave no answer:\n" + run.output());
  }

  /** The search time that lama-first reports. Without the last option, translating takes long. */
  static Peer fastDownward(String program) {
    List<String> command =
        List.of(
            program,
            "--alias",
            "lama-first",
            DOMAIN,
            PROBLEM,
            "--translate-options",
            "--invariant-generation-max-candidates",
            "0");
    return (call, folder) -> {
      if (run(folder, command).output().contains("Generating unsolvable task")) {
        return Optional.empty();
      }
      return Optional.of(Timing.median(() -> readSearchTime(run(folder, command).output())));
    };
  }

  private static Timing readSearchTime(String output) throws IOException {
    Matcher time = SEARCH_TIME.matcher(output);
    if (!time.find()) {
      throw new IOException("Fast Downward gave no search time:\n" + output);
    }
    Matcher length = PLAN_LENGTH.matcher(output);
    int steps = length.find() ? Integer.parseInt(length.group(1)) : Timing.NO_PLAN;
    return new Timing(Double.parseDouble(time.group(1)) * 1e6, steps);
  }

  /** The search alone. Where it runs into the limit, it is left out rather than charged for it. */
  static Peer pddl4j() {
    return (call, folder) -> {
      ProblemFactory factory = new ProblemFactory();
      factory.setTraceLevel(0);
      if (!factory
          .parse(folder.resolve(DOMAIN).toFile(), folder.resolve(PROBLEM).toFile())
          .isEmpty()) {
        throw new IOException("PDDL4J cannot read " + call.name());
      }
      CodedProblem problem = factory.encode();
      if (problem == null || !problem.isSolvable()) {
        return Optional.empty();
      }
      FF planner = new FF(LIMIT_SECONDS * 1000, Heuristic.Type.FAST_FORWARD, 1, false, 0);
      Callable<Integer> search =
          () -> {
            Plan plan = planner.search(problem);
            return plan == null ? Timing.NO_PLAN : plan.size();
          };
      return Timing.mean(0, search).micros() < LIMIT_SECONDS * 1e6
          ? warm(search)
          : Optional.empty();
    };
  }

  private static Optional<Timing> warm(Callable<Integer> search) throws Exception {
    Timing.mean(WARM_UP_MILLIS, search);
    return Optional.of(Timing.median(() -> Timing.mean(ROUND_MILLIS, search)));
  }

  private static Run run(Path folder, List<String> command) throws Exception {
    Path log = folder.resolve("output.txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.redirectErrorStream(true).redirectOutput(log.toFile());
    long start = System.nanoTime();
    Process process = builder.start();
    if (!process.waitFor(1, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new IOException(command.get(0) + " ran for more than a minute");
    }
    double micros = (System.nanoTime() - start) / 1e3;
    return new Run(Files.readString(log), micros);
  }
}
