package dev.replan.report.section;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.breakeven.BreakEven;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import java.util.Optional;

/** Puts the break-even latencies of one ladder into words. */
record BreakEvenWords(Ladder ladder) {
  private static final int DIGITS = 2;

  /** Tells whether the planning agent wins when its calls are free. */
  boolean pays(BreakEven found) {
    return found.free().winner().equals(Optional.of(ladder.rung(0)));
  }

  double freeLead(BreakEven found) {
    return found.free().leadOf(ladder.rung(0));
  }

  String sentence(BreakEven found) {
    double latency = found.latency();
    String finding =
        latency == 0
            ? "planning never pays, even if a call is free"
            : Double.isFinite(latency)
                ? "planning pays if a call takes under " + duration(latency)
                : found.outlastsTimeout()
                    ? "the planning agent always leads, however slow a call"
                    : "planning still pays at " + duration(ladder.longest()) + " a call";
    PairedLead.Evidence evidence = found.free().lead().orElseThrow().evidence();
    if (found.interval().isEmpty()) {
      return evidence.unsettled() > 0
          ? "no verdict, since the maps are too few and planner calls failed."
          : "too few maps for a verdict; "
              + VerdictWords.alone(evidence.maps())
              + ", "
              + finding
              + ".";
    }
    String interval = " (95% interval: " + interval(found) + ").";
    if (found.free().winner().isPresent()) {
      return finding + interval;
    }
    return "whether planning pays is open, even if a call is free; the estimate is "
        + label(latency, found)
        + interval;
  }

  /** Returns the latency in milliseconds, for a table. */
  Cell cell(BreakEven found) {
    String value = milliseconds(found.latency(), found);
    return found
        .interval()
        .<Cell>map(
            range ->
                new Cell.Interval(
                    value,
                    "",
                    milliseconds(range.low(), found),
                    milliseconds(range.high(), found),
                    pays(found)))
        .orElse(new Cell.Figure(value, false));
  }

  String interval(BreakEven found) {
    return found
        .interval()
        .map(range -> label(range.low(), found) + " – " + label(range.high(), found))
        .orElse("too few maps");
  }

  String label(double latency, BreakEven found) {
    if (Double.isInfinite(latency)) {
      return found.outlastsTimeout() ? "always" : "over " + duration(ladder.longest());
    }
    return latency == 0 ? "never" : duration(latency);
  }

  static String duration(double seconds) {
    return seconds < 0.995
        ? Numbers.significant(1000 * seconds, DIGITS) + " ms"
        : Numbers.significant(seconds, DIGITS) + " s";
  }

  private String milliseconds(double latency, BreakEven found) {
    if (Double.isInfinite(latency) && !found.outlastsTimeout()) {
      return "over " + Numbers.significant(1000 * ladder.longest(), 2 * DIGITS);
    }
    return latency == 0 || Double.isInfinite(latency)
        ? label(latency, found)
        : Numbers.significant(1000 * latency, DIGITS);
  }
}
