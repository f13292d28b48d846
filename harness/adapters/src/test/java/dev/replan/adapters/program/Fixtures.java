package dev.replan.adapters.program;

import dev.replan.config.Names;
import dev.replan.config.YamlFiles;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Planners that are shell scripts, and short words for their answers. */
final class Fixtures {
  private Fixtures() {}

  static ProgramPlanner define(Path folder, String entry) {
    return new Programs()
        .define("mine", YamlFiles.parse(entry, "mine.yaml", folder))
        .keepingFailuresIn(folder.resolve("failed"));
  }

  /** The script gets the domain, the problem, the plan file and the test's folder. */
  static ProgramPlanner script(Path folder, String body, String... keys) throws IOException {
    Files.writeString(folder.resolve("planner.sh"), body + "\n");
    String command = "command: [sh, planner.sh, '{domain}', '{problem}', '{plan}', '{here}']\n";
    return define(folder, command + String.join("\n", keys));
  }

  static Path executable(Path file, String text) throws IOException {
    Files.writeString(file, text).toFile().setExecutable(true);
    return file;
  }

  static Answer solve(Planner planner, Task task) {
    return planner.prepare(task).solve(task.initial(), Budget.unlimited());
  }

  static String words(Answer answer) {
    if (answer instanceof Answer.Solved solved) {
      return "solved " + solved.plan();
    }
    if (answer instanceof Answer.GaveUp stop) {
      return "gave up: " + Names.of(stop.limit());
    }
    return answer instanceof Answer.Unsolvable proof
        ? "unsolvable: " + proof.reason()
        : "failed: " + ((Answer.Failed) answer).reason();
  }

  static String words(Result result) {
    if (result instanceof Result.Solved plan) {
      return "solved " + plan.steps();
    }
    if (result instanceof Result.GaveUp stop) {
      return "gave up: " + Names.of(stop.limit());
    }
    return result instanceof Result.Fault fault ? "failed: " + fault.reason() : "" + result;
  }

  /** Calls a program even if Replan's reader would refuse the files, and takes its word. */
  static Result call(ProgramPlanner planner, Path domain, Path problem) {
    return planner.solveFiles(
        domain,
        problem,
        Budget.unlimited(),
        new Referee() {
          @Override
          public Result judgePlan(List<PlanStep> steps, Effort effort) {
            return new Result.Solved(steps, steps.size(), effort);
          }

          @Override
          public Result judgeClaim(String claim, Effort effort) {
            return new Result.Unconfirmed(claim, effort);
          }
        });
  }

  /** Returns those of the processes listed in a file that still run. A zombie does not. */
  static List<String> survivors(Path pids) throws IOException {
    return Files.readAllLines(pids).stream()
        .filter(pid -> Files.exists(Path.of("/proc", pid, "exe")))
        .toList();
  }

  /** Waits for something that another process does, for as long as a loaded machine may need. */
  static void eventually(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      if (tries == 12_000) {
        throw new AssertionError("waited two minutes in vain");
      }
      Thread.sleep(10);
    }
  }
}
