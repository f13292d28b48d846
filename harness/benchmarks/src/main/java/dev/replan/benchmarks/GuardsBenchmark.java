package dev.replan.benchmarks;

import dev.replan.games.skirmish.GuardCrowd;
import dev.replan.worlds.Interference;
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

/** One frame of many skirmish guards on one thread: senses, replanning, moves and their enemies. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
public class GuardsBenchmark {
  /** The preset's most hostile condition, whose grenades cause the most replanning. */
  private static final Interference GRENADES = new Interference(1, 0.4, 0);

  @Param("1000")
  public int guards;

  private GuardCrowd crowd;

  @Setup
  public void prepare() {
    crowd = new GuardCrowd(guards, GRENADES);
  }

  @Benchmark
  public void frame() {
    crowd.frame();
  }
}
