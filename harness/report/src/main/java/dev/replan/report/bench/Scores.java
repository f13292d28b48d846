package dev.replan.report.bench;

import dev.replan.lab.bench.Attempt;
import dev.replan.lab.bench.Attempt.Outcome;
import dev.replan.lab.bench.BenchRequest;
import dev.replan.lab.bench.BenchTask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;

/** Sets every attempt against the others at its task. */
final class Scores {
  private final BenchRequest request;
  private final Map<String, List<Attempt>> byTask = new LinkedHashMap<>();
  private final Map<String, Attempt> cheapest = new HashMap<>();

  /** Takes one attempt for each task and planner, in the request's order. */
  Scores(BenchRequest request, List<Attempt> attempts) {
    this.request = request;
    attempts.stream()
        .filter(Attempt::solved)
        .forEach(
            next -> cheapest.merge(next.task(), next, (a, b) -> isBetter(b, a.cost()) ? b : a));
    for (Attempt attempt : attempts) {
      byTask.computeIfAbsent(attempt.task(), task -> new ArrayList<>()).add(judged(attempt));
    }
  }

  private static boolean isBetter(Attempt plan, double other) {
    return plan.isMaximised() ? plan.cost() > other : plan.cost() < other;
  }

  private Attempt judged(Attempt attempt) {
    Attempt plan = cheapest.get(attempt.task());
    boolean unconfirmed = attempt.outcome() == Outcome.UNCONFIRMED;
    if (plan != null && (unconfirmed || attempt.outcome() == Outcome.UNSOLVABLE)) {
      return attempt.refuted(plan.planner() + " found a valid plan");
    }
    return unconfirmed && request.knownCosts().byTask().containsKey(attempt.task())
        ? attempt.refuted("--optimal gives the cost of a plan")
        : attempt;
  }

  BenchRequest request() {
    return request;
  }

  List<Attempt> all() {
    return byTask.values().stream().flatMap(List::stream).toList();
  }

  List<Attempt> at(BenchTask task) {
    return Objects.requireNonNull(byTask.get(task.name()));
  }

  List<Attempt> by(String planner) {
    return all().stream().filter(attempt -> attempt.planner().equals(planner)).toList();
  }

  List<Attempt> solvedBy(String planner) {
    return by(planner).stream().filter(Attempt::solved).toList();
  }

  /** Returns the best cost that is known or was found. */
  OptionalDouble bestCost(String task) {
    Double known = request.knownCosts().byTask().get(task);
    Attempt found = cheapest.get(task);
    if (found != null && (known == null || isBetter(found, known))) {
      return OptionalDouble.of(found.cost());
    }
    return known == null ? OptionalDouble.empty() : OptionalDouble.of(known);
  }

  /** Returns the plans that cost less than what the user gave as optimal. */
  List<Attempt> belowKnownCost() {
    Map<String, Double> known = request.knownCosts().byTask();
    return cheapest.values().stream()
        .filter(plan -> isBetter(plan, known.getOrDefault(plan.task(), plan.cost())))
        .sorted(Comparator.comparing(Attempt::task))
        .toList();
  }

  /** The agile track's score since 2018: 1 within a second, then 1 - log(time) / log(limit). */
  double agile(Attempt attempt) {
    if (!attempt.solved()) {
      return 0;
    }
    double seconds = request.scoredSeconds(attempt);
    return seconds <= 1 ? 1 : Math.max(0, 1 - Math.log(seconds) / Math.log(request.scoredLimit()));
  }

  /**
   * The satisficing track's score: the smaller of the best cost and this plan's, divided by the
   * larger. Costs of different signs have no ratio, and score 0.
   */
  double quality(Attempt attempt) {
    if (!attempt.solved()) {
      return 0;
    }
    double best = bestCost(attempt.task()).orElseThrow();
    return attempt.cost() == best
        ? 1
        : Math.max(0, Math.min(best / attempt.cost(), attempt.cost() / best));
  }

  /** Returns by what share a plan costs more than the best; nothing if that costs 0 and it more. */
  OptionalDouble excess(Attempt plan) {
    double quality = quality(plan);
    return quality == 0 ? OptionalDouble.empty() : OptionalDouble.of(1 / quality - 1);
  }
}
