package dev.replan.benchmarks;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Prints the timings of some questions as a Markdown table, and how each peer compares. */
final class TimingTable {
  static final String OURS = "goap";

  private final PrintWriter out;
  private final List<String> planners;
  private final List<Map<String, Timing>> rows = new ArrayList<>();

  TimingTable(PrintWriter out, String title, Collection<String> planners) {
    this.out = out;
    this.planners = List.copyOf(planners);
    out.printf(
        "%n%s: microseconds (steps)%n%n| Task | %s |%n", title, String.join(" | ", planners));
    out.println("|---|" + "---:|".repeat(planners.size()));
  }

  void add(String task, Map<String, Timing> timings) {
    rows.add(timings);
    out.print("| " + task + " |");
    for (String planner : planners) {
      Timing timing = timings.get(planner);
      if (timing == null) {
        out.print(" - |");
      } else {
        String steps = timing.steps() == Timing.NO_PLAN ? "none" : "" + timing.steps();
        out.printf(Locale.ROOT, " %.1f (%s) |", timing.micros(), steps);
      }
    }
    out.println();
  }

  void summarise() {
    out.println();
    out.println(
        "| Peer | Tasks timed | goap is faster by (geometric mean) | Steps: goap | Steps: peer |");
    out.println("|---|---:|---:|---:|---:|");
    planners.stream().filter(planner -> !planner.equals(OURS)).forEach(this::summarise);
  }

  private void summarise(String peer) {
    SummaryStatistics ratios = new SummaryStatistics();
    int ourSteps = 0;
    int theirSteps = 0;
    for (Map<String, Timing> row : rows) {
      Timing ours = row.get(OURS);
      Timing theirs = row.get(peer);
      if (ours != null && theirs != null) {
        ratios.addValue(theirs.micros() / ours.micros());
        if (ours.steps() != Timing.NO_PLAN && theirs.steps() != Timing.NO_PLAN) {
          ourSteps += ours.steps();
          theirSteps += theirs.steps();
        }
      }
    }
    String ratio =
        ratios.getN() == 0 ? "-" : String.format(Locale.ROOT, "%.1f", ratios.getGeometricMean());
    out.printf(
        Locale.ROOT,
        "| %s | %d | %s | %d | %d |%n",
        peer,
        ratios.getN(),
        ratio,
        ourSteps,
        theirSteps);
  }
}
