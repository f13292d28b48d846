package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Portfolio;
import dev.replan.planning.search.engine.SearchEnd;
import org.jspecify.annotations.Nullable;

/**
 * The course of a {@code goap} search. The careful search and then the probe each have it to
 * themselves for as long as they keep getting closer. After that, searches of all kinds take turns.
 */
public final class StagedSearch implements Algorithm {
  /** The evaluations, for each goal, that the careful search may spend without getting closer. */
  private static final int PATIENCE = 12;

  /** The probe has so many times as much patience. */
  private static final int PATIENCE_OF_PROBE = 4;

  /** The most work that either may do alone. */
  private static final long WORK_ALONE = 40_000_000;

  /** A search that needs time to get going is not begun where others succeed within this work. */
  private static final long LATE = 10_000_000;

  private final Repertoire searches;
  private final long patience;
  private final Meter meter;
  private final long[] start;
  private final Climber careful;
  private @Nullable Climber probe;
  private @Nullable Portfolio all;
  private long stageEnd;

  public StagedSearch(Repertoire searches, Meter meter, long[] start) {
    this.searches = searches;
    this.patience = (long) PATIENCE * searches.goals();
    this.meter = meter;
    this.start = start;
    careful = searches.careful(start);
    stageEnd = meter.work() + WORK_ALONE;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (all != null) {
      return all.step();
    }
    if (probe == null) {
      if (careful.fruitless() < patience && meter.work() < stageEnd) {
        return careful.step();
      }
      probe = searches.probe(start);
      stageEnd = meter.work() + WORK_ALONE;
    }
    if (probe.fruitless() < PATIENCE_OF_PROBE * patience && meter.work() < stageEnd) {
      return probe.step();
    }
    all =
        new Portfolio(meter)
            .with(() -> searches.alternating(start), 1, LATE)
            .with(() -> searches.width(start), 0.8, LATE)
            .with(() -> searches.bold(start), 0.3, 0)
            .with(careful, 0.25)
            .with(probe, 0.15);
    return null;
  }

  @Override
  public long bytes() {
    return all == null ? careful.bytes() : all.bytes();
  }

  @Override
  public boolean shed() {
    return all != null && all.shed();
  }

  @Override
  public void release() {
    if (all == null) {
      careful.release();
    } else {
      all.release();
    }
  }
}
