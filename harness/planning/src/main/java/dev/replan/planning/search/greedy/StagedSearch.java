package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Portfolio;
import dev.replan.planning.search.engine.SearchEnd;
import org.jspecify.annotations.Nullable;

/**
 * The course of a {@code goap} search. The careful search and then the probe each have it to
 * themselves for as long as they keep getting closer; on a journey the probe goes first. After
 * that, searches of all kinds take turns.
 */
public final class StagedSearch implements Algorithm {
  /** The evaluations, for each goal, that the first search may spend without getting closer. */
  private static final int PATIENCE = 12;

  /** The second has so many times as much patience. */
  private static final int PATIENCE_OF_SECOND = 4;

  /** The most work that either may do alone. */
  private static final long WORK_ALONE = 40_000_000;

  /** A search that needs time to get going is not begun where others succeed within this work. */
  private static final long LATE = 10_000_000;

  /** Sifting the actions seldom helps, so it waits until the alternating search has had this. */
  private static final long STUCK = 200_000_000;

  private final Repertoire searches;
  private final Meter meter;
  private final long[] start;
  private @Nullable Climber careful;
  private @Nullable Climber probe;
  private @Nullable Portfolio all;

  /** The search that runs alone, and the limits on its run. */
  private Climber alone;

  private long patience;
  private long stageEnd;

  public StagedSearch(Repertoire searches, Meter meter, long[] start) {
    this.searches = searches;
    this.meter = meter;
    this.start = start;
    alone = searches.isJourney() ? beginProbe() : beginCareful();
    patience = (long) PATIENCE * searches.goals();
    stageEnd = meter.work() + WORK_ALONE;
  }

  private Climber beginCareful() {
    careful = searches.careful(start);
    return careful;
  }

  private Climber beginProbe() {
    probe = searches.probe(start);
    return probe;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (all != null) {
      return all.step();
    }
    if (alone.fruitless() < patience && meter.work() < stageEnd) {
      return alone.step();
    }
    if (careful == null || probe == null) {
      alone = careful == null ? beginCareful() : beginProbe();
      patience *= PATIENCE_OF_SECOND;
      stageEnd = meter.work() + WORK_ALONE;
      return null;
    }
    all =
        new Portfolio(meter)
            .with(() -> searches.alternating(start), 1, LATE)
            .with(() -> searches.width(start), 0.8, LATE)
            .with(() -> searches.sifted(start), 1, STUCK)
            .with(() -> searches.bold(start), 0.3, 0)
            .with(careful, 0.25)
            .with(probe, 0.15);
    return null;
  }

  @Override
  public long bytes() {
    return all != null ? all.bytes() : careful != null ? careful.bytes() : 0;
  }

  @Override
  public boolean shed() {
    return all != null && all.shed();
  }

  @Override
  public void release() {
    if (all != null) {
      all.release();
    } else if (careful != null) {
      careful.release();
    }
  }
}
