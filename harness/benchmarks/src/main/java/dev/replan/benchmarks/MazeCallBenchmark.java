package dev.replan.benchmarks;

import dev.replan.planning.Answer;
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

/** A warm {@code goap} call from the start of each of the twelve mazes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class MazeCallBenchmark {
  @Param({
    "5x5-b10",
    "5x5-b45",
    "5x5-b80",
    "7x7-b22",
    "7x7-b95",
    "7x7-b168",
    "10x10-b30",
    "10x10-b195",
    "10x10-b360",
    "13x13-b26",
    "13x13-b424",
    "13x13-b624"
  })
  public String maze = "";

  private Call call;

  @Setup
  public void prepare() {
    call = PddlMazes.callFromStart(maze);
  }

  @Benchmark
  public Answer solve() {
    return call.run();
  }
}
