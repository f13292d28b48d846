package dev.replan.benchmarks;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import dev.replan.worlds.episode.Deliberation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * Compares the default price of thinking with the warm CPU time that it stands for: on calls from
 * maze episodes, and on each folder with a domain.pddl and a problem.pddl in the folders given.
 */
public final class PriceCheck {
  private static final List<String> PLANNERS =
      List.of("goap", "goap-optimal", "goap-embedded", "goap-backward");

  /** A longer search is cut off here, and its work so far is compared with its time so far. */
  private static final Budget BUDGET =
      Budget.unlimited().withTime(Duration.ofMillis(Long.getLong("millis", 300)));

  private static final double LEAST_SECONDS = 1e-3;
  private static final int ROUNDS = 3;

  private PriceCheck() {}

  private record Reading(double measured, double price) {
    double ratio() {
      return measured / price;
    }
  }

  public static void main(String[] folders) throws IOException {
    for (int side : new int[] {10, 5, 7, 13, 20}) {
      List<Call> calls = MazeEpisodes.sampleCalls(side, true, 100);
      read(calls, 100 / side);
      Reading reading = read(calls, ROUNDS);
      System.out.printf(Locale.ROOT, "maze %dx%<d: time over price %.2f%n", side, reading.ratio());
    }
    List<Task> tasks = new ArrayList<>();
    for (String folder : folders) {
      try (Stream<Path> all = Files.list(Path.of(folder))) {
        all.filter(Files::isDirectory).sorted().map(PddlMazes::ground).forEach(tasks::add);
      }
    }
    for (Planner planner : ServiceLoader.load(Planner.class)) {
      if (!tasks.isEmpty() && PLANNERS.contains(planner.name())) {
        report(planner, tasks);
      }
    }
  }

  private static void report(Planner planner, List<Task> tasks) {
    DescriptiveStatistics ratios = new DescriptiveStatistics();
    List<String> misses = new ArrayList<>();
    for (Task task : tasks) {
      Call call = new Call(task.name(), task, planner.prepare(task), task.initial(), BUDGET);
      Reading reading = read(List.of(call), ROUNDS);
      if (reading.measured() > LEAST_SECONDS) {
        ratios.addValue(reading.ratio());
        if (reading.ratio() > 3 || reading.ratio() < 1.0 / 3) {
          misses.add(String.format(Locale.ROOT, "%s %.2f", task.name(), reading.ratio()));
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%s: %d of %d tasks over 1 ms are within a factor of three; median time over price %.2f %s%n",
        planner.name(),
        ratios.getN() - misses.size(),
        ratios.getN(),
        ratios.getPercentile(50),
        misses);
  }

  /** Returns the round that took the least time for its price, as the warmest. */
  private static Reading read(List<Call> calls, int rounds) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    Reading best = new Reading(0, 0);
    for (int round = 0; round < rounds; round++) {
      double price = 0;
      long start = threads.getCurrentThreadCpuTime();
      for (Call call : calls) {
        price += Deliberation.Modelled.DEFAULT.seconds(call.task(), 1, call.run().effort(), 0);
      }
      Reading reading =
          new Reading((double) (threads.getCurrentThreadCpuTime() - start) / 1e9, price);
      best = round == 0 || reading.ratio() < best.ratio() ? reading : best;
    }
    return best;
  }
}
