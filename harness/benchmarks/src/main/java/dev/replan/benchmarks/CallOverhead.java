package dev.replan.benchmarks;

import dev.replan.adapters.program.Programs;
import dev.replan.config.YamlFiles;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What the harness adds to a call of a program that does nothing. Whole calls and bare processes
 * take turns, because a machine's speed drifts by more than their difference between two JMH runs.
 */
public final class CallOverhead {
  private static final String DOES_NOTHING = "/usr/bin/true";
  private static final List<String> MAZES = List.of("5x5-b80", "13x13-b624");
  private static final int PAIRS = 2000;

  private CallOverhead() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.out.println("Medians of " + PAIRS + " pairs, in ms\n");
    System.out.println("| Maze | Bare process | Whole call | Added |\n|---|---:|---:|---:|");
    for (String maze : MAZES) {
      Task task = PddlMazes.callFromStart(maze).task();
      String entry =
          "gives-up-silently: true\ncommand: ["
              + DOES_NOTHING
              + ", '{domain}', '{problem}', '{plan}']";
      Solver solver =
          new Programs().define("true", YamlFiles.parse(entry, "entry", Path.of(""))).prepare(task);
      String warmUp = measure(solver, task);
      System.err.println("warm-up: " + warmUp);
      System.out.println("| " + maze + " | " + measure(solver, task) + " |");
    }
  }

  private static String measure(Solver solver, Task task) throws IOException, InterruptedException {
    double[] bare = new double[PAIRS];
    double[] whole = new double[PAIRS];
    double[] added = new double[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
      long start = System.nanoTime();
      runBareProcess();
      long between = System.nanoTime();
      if (!(solver.solve(task.initial(), Budget.unlimited()) instanceof Answer.GaveUp)) {
        throw new IllegalStateException(DOES_NOTHING + " did not run");
      }
      whole[pair] = (double) (System.nanoTime() - between);
      bare[pair] = (double) (between - start);
      added[pair] = whole[pair] - bare[pair];
    }
    return String.join(" | ", medianMillis(bare), medianMillis(whole), medianMillis(added));
  }

  /** Starts the program and waits for it, which any caller must do. */
  private static void runBareProcess() throws IOException, InterruptedException {
    new ProcessBuilder(DOES_NOTHING)
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .start()
        .waitFor();
  }

  private static String medianMillis(double[] nanos) {
    return String.format(Locale.ROOT, "%.2f", StatUtils.percentile(nanos, 50) / 1e6);
  }
}
