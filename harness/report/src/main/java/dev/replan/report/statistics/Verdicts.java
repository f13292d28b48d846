package dev.replan.report.statistics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Who beats whom on one score. Whatever names a winner asks this class. */
public final class Verdicts {
  /** The chance of naming any winner among agents that are equally good. */
  public static final double LEVEL = 0.05;

  private final List<String> ranking;
  private final Map<Pair, Verdict> verdicts = new LinkedHashMap<>();
  private final Function<Pair, String> obstacle;

  /** Adjusts the p-values by Holm's method, with a weight for each pair. More merit ranks first. */
  Verdicts(
      Map<String, Double> merits,
      Map<Pair, Optional<PairedLead>> leads,
      int direction,
      ToDoubleFunction<Pair> weight,
      Function<Pair, String> obstacle) {
    this.obstacle = obstacle;
    ranking =
        merits.entrySet().stream()
            .sorted(Comparator.comparingDouble(merit -> 0 - merit.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    record Tested(Pair pair, PairedLead lead, double p) {}
    List<Tested> tested = new ArrayList<>();
    leads.forEach(
        (pair, lead) -> {
          verdicts.put(pair, new Verdict(pair, lead, OptionalDouble.empty(), 1, Optional.empty()));
          lead.flatMap(PairedLead::test)
              .ifPresent(test -> tested.add(new Tested(pair, lead.orElseThrow(), test.p())));
        });
    tested.sort(Comparator.comparingDouble(one -> one.p() / weight.applyAsDouble(one.pair())));
    double left = tested.stream().map(Tested::pair).mapToDouble(weight).sum();
    double holm = 0;
    for (Tested next : tested) {
      Pair pair = next.pair();
      double factor = left / weight.applyAsDouble(pair);
      left -= weight.applyAsDouble(pair);
      holm = Math.max(holm, factor * next.p());
      String better = direction * next.lead().difference() > 0 ? pair.first() : pair.second();
      verdicts.put(
          pair,
          new Verdict(
              pair,
              Optional.of(next.lead()),
              OptionalDouble.of(Math.min(1, holm)),
              next.p() > 0 ? holm / next.p() : factor,
              holm < LEVEL && direction != 0 ? Optional.of(better) : Optional.empty()));
    }
  }

  /** Returns the verdict on every pair, in the order of {@link Pair#among}. */
  public Collection<Verdict> all() {
    return verdicts.values();
  }

  /** Takes two different agents of the {@link #ranking}, in either order. */
  public Verdict on(String one, String other) {
    Verdict found = verdicts.get(new Pair(one, other));
    return found != null ? found : Objects.requireNonNull(verdicts.get(new Pair(other, one)));
  }

  public boolean beats(String one, String other) {
    return !one.equals(other) && on(one, other).winner().equals(Optional.of(one));
  }

  /** Returns the agents from the best mean score down, and by name where scores are equal. */
  public List<String> ranking() {
    return ranking;
  }

  /** Returns the best agent that none beats, and then every agent that it does not beat. */
  public List<String> leaders() {
    String best =
        ranking.stream()
            .filter(agent -> ranking.stream().noneMatch(other -> beats(other, agent)))
            .findFirst()
            .orElse(ranking.get(0));
    return Stream.concat(
            Stream.of(best), ranking.stream().filter(a -> !a.equals(best) && !beats(best, a)))
        .toList();
  }

  /** Returns the agent that beats every other one. */
  public Optional<String> winner() {
    List<String> leaders = leaders();
    return ranking.size() > 1 && leaders.size() == 1
        ? Optional.of(leaders.get(0))
        : Optional.empty();
  }

  /** Tells whether any pair has the maps for a test. */
  public boolean anyTested() {
    return all().stream().anyMatch(verdict -> verdict.p().isPresent());
  }

  /** Says why a verdict has no lead, in a clause that starts with "they" or "their". */
  public String obstacle(Verdict unpaired) {
    return obstacle.apply(unpaired.pair());
  }
}
