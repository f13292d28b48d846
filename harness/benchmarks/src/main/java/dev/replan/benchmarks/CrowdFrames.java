package dev.replan.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.replan.planning.Budget;
import dev.replan.planning.agent.Agent;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;

/** Prints the frame times and allocation of {@link Villagers} on a shared budget in time. */
public final class CrowdFrames {
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private CrowdFrames() {}

  /** Takes the agents, the frames and the budget in microseconds. The first run warms up. */
  public static void main(String[] arguments) {
    int agents = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1000;
    int frames = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 3000;
    long micros = arguments.length > 2 ? Long.parseLong(arguments[2]) : 2000;
    Budget budget = Budget.unlimited().withTime(Duration.ofNanos(1000 * micros));
    System.out.println("cold:\n" + run(new Villagers(agents, budget), frames));
    System.out.println("warm:\n" + run(new Villagers(agents, budget), frames));
  }

  private static String run(Villagers village, int frames) {
    long[] wall = new long[frames];
    long[] cpu = new long[frames];
    long bytes = 0;
    int unplanned = 0;
    int clean = 0;
    for (int i = 0; i < frames; i++) {
      long thought = thought(village);
      cpu[i] = -THREAD.getCurrentThreadCpuTime();
      long allocated = -THREAD.getCurrentThreadAllocatedBytes();
      wall[i] = -System.nanoTime();
      village.frame();
      wall[i] += System.nanoTime();
      allocated += THREAD.getCurrentThreadAllocatedBytes();
      cpu[i] += THREAD.getCurrentThreadCpuTime();
      bytes += allocated;
      if (thought(village) == thought) {
        unplanned++;
        clean += allocated == 0 ? 1 : 0;
      }
    }
    int[] goals =
        village.agents().stream().mapToInt(a -> a.body().goalsAchieved).sorted().toArray();
    System.gc();
    long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    return String.join(
        "\n",
        "  wall ms a frame: " + percentiles(wall),
        "  CPU ms a frame:  " + percentiles(cpu),
        "  allocated: " + bytes / frames / 1024 + " KB a frame",
        "  frames without a search: " + unplanned + ", of which " + clean + " allocated nothing",
        "  goals achieved by one agent: least " + goals[0] + ", median " + goals[goals.length / 2],
        "  live heap: " + (heap >> 20) + " MB for " + village.agents().size() + " agents");
  }

  private static long thought(Villagers village) {
    long sum = 0;
    for (Agent<?> agent : village.agents()) {
      sum += agent.searches() + agent.evaluations();
    }
    return sum;
  }

  private static String percentiles(long[] nanos) {
    Arrays.sort(nanos);
    int last = nanos.length - 1;
    return String.format(
        Locale.ROOT,
        "median %.2f, 90%% %.2f, 99%% %.2f, worst %.2f",
        nanos[last / 2] / 1e6,
        nanos[last * 90 / 100] / 1e6,
        nanos[last * 99 / 100] / 1e6,
        nanos[last] / 1e6);
  }
}
