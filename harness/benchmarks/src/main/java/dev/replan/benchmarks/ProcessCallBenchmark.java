package dev.replan.benchmarks;

import dev.replan.adapters.internal.program.Programs;
import dev.replan.config.internal.YamlFiles;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the harness adds to a call: {@code wholeCall} less {@code bareProcess}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
public class ProcessCallBenchmark {
  private static final String DOES_NOTHING = "/usr/bin/true";

  /** A maze, prepared for the program. */
  @State(Scope.Thread)
  public static class Prepared {
    @Param({"5x5-b80", "13x13-b624"})
    public String maze = "";

    private Task task;
    private Solver solver;

    @Setup
    public void prepare() {
      String entry = "command: [" + DOES_NOTHING + ", '{domain}', '{problem}', '{plan}']";
      task = PddlMazes.callFromStart(maze).task();
      solver =
          new Programs().define("true", YamlFiles.parse(entry, "entry", Path.of(""))).prepare(task);
      if (!(solver.solve(task.initial(), Budget.unlimited()) instanceof Answer.GaveUp)) {
        throw new IllegalStateException(DOES_NOTHING + " did not run");
      }
    }
  }

  /** Starts the program and waits for it, which any caller must do. */
  @Benchmark
  public int bareProcess() throws IOException, InterruptedException {
    return new ProcessBuilder(DOES_NOTHING)
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .start()
        .waitFor();
  }

  /** Also makes a folder, writes the task, reads the answer, looks for orphans and cleans up. */
  @Benchmark
  public Answer wholeCall(Prepared prepared) {
    return prepared.solver.solve(prepared.task.initial(), Budget.unlimited());
  }
}
