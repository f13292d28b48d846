package dev.replan.worlds.episode;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** One thread's prepared planners, kept from episode to episode. */
public final class Solvers implements AutoCloseable {
  private static final int MOST_KEPT = 64;
  private static final int WARM_UP_CALLS = 200;
  private static final Duration WARM_UP_TIME = Duration.ofMillis(200);

  private final Map<Key, Prepared> kept = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);
  private long episode;

  private record Key(Planner planner, Task task) {}

  private static final class Prepared {
    final Solver solver;
    long lastEpisode = -1;
    boolean warm;

    Prepared(Solver solver) {
      this.solver = solver;
    }
  }

  void beginEpisode() {
    episode++;
    // Only between episodes, or what a solver remembers would depend on the episodes before.
    for (Iterator<Prepared> oldest = kept.values().iterator(); kept.size() > MOST_KEPT; ) {
      oldest.next().solver.close();
      oldest.remove();
    }
  }

  /** Returns a solver that remembers nothing from before this episode. */
  Solver get(Mind mind, Task task, Budget budget) {
    Prepared prepared =
        kept.computeIfAbsent(
            new Key(mind.planner(), task), key -> new Prepared(key.planner().prepare(task)));
    if (!prepared.warm && mind.deliberation() instanceof Deliberation.Measured) {
      warmUp(prepared.solver, task, budget, Mind.isBuiltIn(mind.planner()) ? WARM_UP_CALLS : 1);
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
