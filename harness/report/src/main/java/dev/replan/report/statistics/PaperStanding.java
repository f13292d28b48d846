package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.statistics.SuccessModel.Contrast;
import dev.replan.report.statistics.model.FisherTest;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;

/**
 * Groups ranked by success rate, with the paper's test of each two. It takes episodes for
 * independent, so it serves only to check the paper's claims; {@link Verdicts} says who wins.
 */
public final class PaperStanding {
  public static final double LEVEL = 0.05;

  /** A test of two groups. The sign is positive if it favours the first. */
  private record Test(double sign, double p) {}

  private final SortedMap<String, Rate> rates;
  private final Map<Pair, Test> tests = new HashMap<>();

  private PaperStanding(SortedMap<String, Rate> rates, List<Contrast> contrasts) {
    this.rates = rates;

    testExactly();
    contrasts.forEach(contrast -> put(contrast.pair(), contrast.estimate(), contrast.p()));
  }

  /** Goes by the model's contrasts, and by the exact test for a pair that has none. */
  public static PaperStanding modelled(SortedMap<String, Rate> rates, List<Contrast> contrasts) {
    return new PaperStanding(rates, contrasts);
  }

  public static PaperStanding modelled(Dataset data) {
    return modelled(Rate.byAgent(data), new SuccessModel(data).contrasts());
  }

  /** Returns the groups from the highest rate down, and by name where rates are equal. */
  public List<String> ranking() {
    return rates.keySet().stream()
        .sorted(Comparator.comparingDouble(group -> -rate(group).value()))
        .toList();
  }

  private List<Pair> pairs() {
    return Pair.among(List.copyOf(rates.keySet()));
  }

  public boolean includes(String group) {
    return rates.containsKey(group);
  }

  public Rate rate(String group) {
    return Objects.requireNonNull(rates.get(group));
  }

  public boolean beats(String first, String second) {
    Test test = tests.get(new Pair(first, second));
    return test != null && test.sign() > 0 && test.p() < LEVEL;
  }

  /** Returns the adjusted p-value for two different groups. */
  public double p(String first, String second) {
    return Objects.requireNonNull(tests.get(new Pair(first, second))).p();
  }

  private void testExactly() {
    record Raw(Pair pair, double p) {}
    List<Raw> ascending =
        pairs().stream()
            .map(pair -> new Raw(pair, fisher(rate(pair.first()), rate(pair.second()))))
            .sorted(Comparator.comparingDouble(Raw::p))
            .toList();
    double holm = 0;
    for (int i = 0; i < ascending.size(); i++) {
      Pair pair = ascending.get(i).pair();
      holm = Math.max(holm, Math.min(1, (ascending.size() - i) * ascending.get(i).p()));
      put(pair, rate(pair.first()).value() - rate(pair.second()).value(), holm);
    }
  }

  private void put(Pair pair, double sign, double p) {
    tests.put(pair, new Test(sign, p));
    tests.put(pair.reversed(), new Test(-sign, p));
  }

  private static double fisher(Rate first, Rate second) {
    return FisherTest.p(first.successes(), first.episodes(), second.successes(), second.episodes());
  }
}
