package dev.replan.benchmarks;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * Prints the time and the cost of a plan for each goal in this module's folder {@code crafting}.
 */
public final class CraftingGoals {
  private static final ThreadMXBean THREAD = ManagementFactory.getThreadMXBean();

  /** One goal, written in one way, for one planner. */
  record Trial(String goal, double bestKnown, String form, Supplier<Task> tasks, Planner planner) {
    Answer solve(Task task) {
      return planner.prepare(task).solve(task.initial(), Budget.unlimited());
    }
  }

  private CraftingGoals() {}

  /** Takes the number of rounds that are timed. As many go before them, to warm up. */
  public static void main(String[] arguments) throws IOException {
    int rounds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 15;
    List<Trial> trials = trials();
    long[][] nanos = new long[trials.size()][rounds];
    for (int round = 0; round < 2 * rounds; round++) {
      for (int i = 0; i < trials.size(); i++) {
        long start = THREAD.getCurrentThreadCpuTime();
        trials.get(i).solve(trials.get(i).tasks.get());
        nanos[i][round % rounds] = THREAD.getCurrentThreadCpuTime() - start;
      }
    }
    System.out.println("Median CPU time to read or build a task, prepare it and plan");
    for (int i = 0; i < trials.size(); i++) {
      Arrays.sort(nanos[i]);
      System.out.println(describe(trials.get(i), nanos[i][rounds / 2]));
    }
  }

  static List<Trial> trials() throws IOException {
    Path folder = Path.of(System.getProperty("replan.root", ""), "harness/benchmarks/crafting");
    List<String> lines = Files.readAllLines(folder.resolve("expected.csv"));
    List<Trial> trials = new ArrayList<>();
    for (Planner planner : ServiceLoader.load(Planner.class)) {
      if (!List.of("goap", "goap-embedded").contains(planner.name())) {
        continue;
      }
      for (String line : lines.subList(1, lines.size())) {
        String[] row = line.split(",", -1);
        double best = Double.parseDouble(row[1]);
        Supplier<Task> read =
            () -> PddlMazes.ground(folder.resolve("domain.pddl"), folder.resolve(row[0] + ".pddl"));
        trials.add(new Trial(row[0], best, "Java", () -> Smithy.task(row[0]), planner));
        trials.add(new Trial(row[0], best, "PDDL", read, planner));
      }
    }
    return trials;
  }

  private static String describe(Trial trial, long nanos) {
    Task task = trial.tasks.get();
    String head =
        String.format(Locale.ROOT, "%-14s%-11s%s", trial.planner.name(), trial.goal, trial.form);
    Answer answer = trial.solve(task);
    if (!(answer instanceof Answer.Solved solved)) {
      return head + " " + answer;
    }
    double cost = solved.plan().cost(task, task.initial());
    return String.format(
        Locale.ROOT,
        "%s %6.1f ms %6d evaluations  cost %3.0f, %.2f of the best known%s",
        head,
        (double) nanos / 1e6,
        answer.effort().evaluations(),
        cost,
        cost / trial.bestKnown,
        solved.provedCheapest() ? ", proved" : "");
  }
}
