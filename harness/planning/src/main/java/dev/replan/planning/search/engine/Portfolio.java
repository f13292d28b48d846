package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Algorithms that take turns until one has a plan or a proof. Turns are measured in counted work,
 * so the winner is the same on every machine.
 */
public final class Portfolio implements Algorithm {
  /** Long enough for an algorithm to gain from the processor's caches. */
  private static final long WORK_A_TURN = 2_000_000;

  private final Meter meter;
  private final List<Runner> runners = new ArrayList<>();
  private @Nullable Runner current;
  private long turnEnd;
  private long idleBytes;

  private static final class Runner {
    final Supplier<Algorithm> maker;
    final double share;
    final long delay;
    @Nullable Algorithm algorithm;

    long work;

    Runner(Supplier<Algorithm> maker, double share, long delay) {
      this.maker = maker;
      this.share = share;
      this.delay = delay;
    }

    /** The runner for which this is lowest is next. */
    double due() {
      return (double) delay + (double) work / share;
    }

    long bytes() {
      return algorithm == null ? 0 : algorithm.bytes();
    }
  }

  public Portfolio(Meter meter) {
    this.meter = meter;
  }

  /**
   * Adds an algorithm, which is made when its first turn comes. The first one added is the last to
   * be given up for memory, and should be complete.
   *
   * @param share its work for each unit that an algorithm with a share of 1 gets
   * @param delay the work that such an algorithm gets before this one begins
   */
  public Portfolio with(Supplier<Algorithm> maker, double share, long delay) {
    runners.add(new Runner(maker, share, delay));
    return this;
  }

  /** Adds an algorithm that is under way. */
  public Portfolio with(Algorithm running, double share) {
    Runner runner = new Runner(() -> running, share, 0);
    runner.algorithm = running;
    idleBytes += running.bytes();
    runners.add(runner);
    return this;
  }

  @Override
  public @Nullable SearchEnd step() {
    long before = meter.work();
    Runner runner = current == null ? beginTurn() : current;
    if (runner.algorithm == null) {
      runner.algorithm = runner.maker.get();
    }
    SearchEnd end = runner.algorithm.step();
    runner.work += meter.work() - before;
    if (end == null && meter.work() >= turnEnd) {
      current = null;
      idleBytes += runner.bytes();
    }
    if (end instanceof SearchEnd.Stopped stop && !stop.isPause() && runners.size() > 1) {
      drop(runner);
      return null;
    }
    return end;
  }

  private Runner beginTurn() {
    Runner next = runners.get(0);
    for (Runner runner : runners) {
      next = runner.due() < next.due() ? runner : next;
    }
    current = next;
    idleBytes -= next.bytes();
    turnEnd = meter.work() + WORK_A_TURN;
    return next;
  }

  @Override
  public long bytes() {
    return idleBytes + (current == null ? 0 : current.bytes());
  }

  @Override
  public boolean shed() {
    Optional<Runner> largest =
        runners.stream().skip(1).max(Comparator.comparingLong(Runner::bytes));
    largest.ifPresent(this::drop);
    return largest.isPresent();
  }

  @Override
  public @Nullable IntList best() {
    for (Runner runner : runners) {
      IntList best = runner.algorithm == null ? null : runner.algorithm.best();
      if (best != null) {
        return best;
      }
    }
    return null;
  }

  private void drop(Runner runner) {
    if (runner.equals(current)) {
      current = null;
    } else {
      idleBytes -= runner.bytes();
    }
    runners.remove(runner);
    if (runner.algorithm != null) {
      runner.algorithm.release();
    }
  }

  @Override
  public void release() {
    while (!runners.isEmpty()) {
      drop(runners.get(0));
    }
  }
}
