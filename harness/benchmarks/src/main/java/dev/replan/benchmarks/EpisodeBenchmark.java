package dev.replan.benchmarks;

import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Worker;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The mean episode of the {@code goap} agent, simulation included, by the side of the maze. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class EpisodeBenchmark {
  @Param({"5", "7", "10", "13", "20"})
  public int side;

  private Runnable episodes;

  @Setup
  public void prepare(Blackhole results) {
    var setups = MazeEpisodes.on(side);
    Worker worker = new Worker();
    episodes = () -> setups.forEach(setup -> results.consume(Episodes.run(setup, worker)));
  }

  @Benchmark
  @OperationsPerInvocation(MazeEpisodes.COUNT)
  public void play() {
    episodes.run();
  }
}
