package dev.replan.benchmarks;

import dev.replan.planning.Answer;
import java.util.List;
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

/** The mean {@code goap} call in the middle of an episode, by the side of the maze. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class MidEpisodeBenchmark {
  private static final int SAMPLE = 100;

  @Param({"5", "7", "10", "13", "20"})
  public int side;

  @Param({"true", "false"})
  public boolean withPlan;

  private List<Call> calls = List.of();
  private int next;

  @Setup
  public void prepare() {
    calls = MazeEpisodes.sampleCalls(side, withPlan, SAMPLE);
  }

  @Benchmark
  public Answer solve() {
    next = (next + 1) % calls.size();
    return calls.get(next).run();
  }
}
