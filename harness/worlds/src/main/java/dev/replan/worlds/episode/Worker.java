package dev.replan.worlds.episode;

import dev.replan.config.OutsidePlanner;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.worlds.World;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one thread keeps from episode to episode: its prepared planners, and its pulse. */
public final class Worker implements AutoCloseable {
  private static final int MOST_KEPT = 64;
  private static final int WARM_UP_CALLS = 200;
  private static final Duration WARM_UP_TIME = Duration.ofMillis(200);

  private final Map<Key, Prepared> kept = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);
  private final Pulse pulse = new Pulse();
  private long episode;
  private long memoryDenied;

  private record Key(Planner planner, Task task) {}

  private static final class Prepared {
    final Solver solver;
    long lastEpisode = -1;
    boolean warm;

    Prepared(Solver solver) {
      this.solver = solver;
    }
  }

  public Pulse pulse() {
    return pulse;
  }

  /**
   * Returns the bytes that a search of the last episode was allowed when it gave up for memory, or
   * 0. Searches share the heap, so it may have got less.
   */
  public long memoryDenied() {
    return memoryDenied;
  }

  void denyMemory(long allowed) {
    memoryDenied = allowed;
  }

  void beginEpisode() {
    memoryDenied = 0;
    episode++;
    pulse.beat();
    // Only between episodes, or what a solver remembers would depend on the episodes before.
    for (Iterator<Prepared> oldest = kept.values().iterator(); kept.size() > MOST_KEPT; ) {
      oldest.next().solver.close();
      oldest.remove();
    }
  }

  /**
   * Returns a solver that remembers nothing from before this episode.
   *
   * @param timed whether its calls are measured, so that it must be warm
   */
  Solver solver(Planner planner, Task task, World world, Budget budget, boolean timed) {
    Prepared prepared =
        kept.computeIfAbsent(
            new Key(planner, task),
            key ->
                new Prepared(
                    planner instanceof OutsidePlanner outside
                        ? outside.prepare(task, world.sources())
                        : planner.prepare(task)));
    if (!prepared.warm && timed) {
      warmUp(prepared.solver, task, budget, planner.isRepeatable() ? WARM_UP_CALLS : 1);
      prepared.warm = true;
    }
    if (prepared.lastEpisode != episode) {
      prepared.solver.forget();
      prepared.lastEpisode = episode;
    }
    return prepared.solver;
  }

  /** Keeps class loading, compilation and a cold disk cache out of the first measured call. */
  private static void warmUp(Solver solver, Task task, Budget budget, int calls) {
    Budget brief = budget.nanos() < WARM_UP_TIME.toNanos() ? budget : budget.withTime(WARM_UP_TIME);
    long start = System.nanoTime();
    for (int i = 0; i < calls && System.nanoTime() - start < WARM_UP_TIME.toNanos(); i++) {
      solver.solve(task.initial(), brief);
      solver.forget();
    }
  }

  @Override
  public void close() {
    kept.values().forEach(prepared -> prepared.solver.close());
    kept.clear();
  }
}
