package dev.replan.worlds.optimal;

import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Every moment that can be reached from the start, with its options and where they lead. */
final class MoveGraph {
  private static final long MOST_TRANSITIONS = 60_000_000;

  /** What many options have in common: how long they take, and the chances of their targets. */
  static final class Spread {
    private final int span;
    private final double[] chances;

    private Spread(int span, double[] chances) {
      this.span = span;
      this.chances = chances;
    }

    int span() {
      return span;
    }

    int targets() {
      return chances.length;
    }

    /** Returns the mean value of the targets that a row lists from an offset on. */
    double mean(double[] values, int[] row, int offset) {
      double sum = 0;
      for (int i = 0; i < chances.length; i++) {
        sum += chances[i] * values[row[offset + i]];
      }
      return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Spread that
          && span == that.span
          && Arrays.equals(chances, that.chances);
    }

    @Override
    public int hashCode() {
      return 31 * Arrays.hashCode(chances) + span;
    }
  }

  private final MarkovStateTable moments;
  private final Map<Spread, Integer> spreadNumbers = new HashMap<>();
  private final List<Spread> spreads = new ArrayList<>();
  private final List<int[]> rows = new ArrayList<>();
  private long transitions;

  // The row that is being written, and the chances of its present option.
  private int[] row = new int[16];
  private double[] chances = new double[16];
  private int length;

  MoveGraph(Moves moves) {
    Task task = moves.task();
    moments = new MarkovStateTable(task.initial());
    moments.add(moves.choosing(task.initial(), 0));
    rows.add(new int[0]);
    MutableState state = task.initial().mutableCopy();
    while (rows.size() < moments.size()) {
      stopIfInterrupted();
      length = 0;
      for (MarkovState option : moves.options(moments.get(rows.size(), state))) {
        add(moves, option);
      }
      rows.add(Arrays.copyOf(row, length));
    }
  }

  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  MarkovStateTable moments() {
    return moments;
  }

  /** Returns, option after option, the number of its spread and then those of its targets. */
  int[] row(int moment) {
    return rows.get(moment);
  }

  Spread spread(int number) {
    return spreads.get(number);
  }

  int longestSpan() {
    return spreads.stream().mapToInt(Spread::span).max().orElse(1);
  }

  long transitions() {
    return transitions;
  }

  private void add(Moves moves, MarkovState option) {
    int head = length;
    append(0, 0);
    Condition goal = moves.task().goal();
    moves.follow(
        option,
        (next, chance) -> {
          if (++transitions > MOST_TRANSITIONS) {
            throw Moves.past(MOST_TRANSITIONS, "transitions between states");
          }
          append(goal.holds(next.state()) ? MarkovStateTable.WON : moments.add(next), chance);
        });
    Spread spread = new Spread(moves.span(option), Arrays.copyOfRange(chances, head + 1, length));
    row[head] = spreadNumbers.computeIfAbsent(spread, fresh -> spreads.size());
    if (row[head] == spreads.size()) {
      spreads.add(spread);
    }
  }

  private void append(int number, double chance) {
    if (length == row.length) {
      row = Arrays.copyOf(row, 2 * length);
      chances = Arrays.copyOf(chances, 2 * length);
    }
    chances[length] = chance;
    row[length++] = number;
  }
}
