package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Factor;
import dev.replan.report.dataset.Observation;
import dev.replan.report.dataset.Observation.Condition;
import dev.replan.report.statistics.model.LargestContrast;
import dev.replan.report.statistics.model.LogisticFit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.special.Gamma;

/** The paper's model of success: agent + delay + impact + friendliness, all of them categorical. */
public final class SuccessModel {
  /** A factor with more levels than this is a measurement, not a setting, and is left out. */
  public static final int MOST_LEVELS = 30;

  private static final String AGENT = "agent";
  private static final String INTERACTION = "impact:friendliness";
  private static final int MOST_INTERACTION_LEVELS = 200;
  private static final double STILL_GROWING = 1.5;
  private static final double HUGE_VARIANCE = 1e4;

  /** A difference in log odds, with its single-step adjusted p-value. */
  public record Contrast(Pair pair, double estimate, double error, double p) {
    public double z() {
      return estimate / error;
    }
  }

  /** A likelihood-ratio test of one term. */
  public record Effect(String term, int degreesOfFreedom, double deviance, double p) {}

  private record Cell(String group, Condition condition) {}

  private final List<String> groups;
  private final int[] successes;
  private final int[] failures;
  private final Map<String, int[]> terms = new LinkedHashMap<>();
  private final LogisticFit fit;

  public SuccessModel(Dataset data) {
    this(data, Observation::agent, List.of(Factor.values()));
  }

  /** Compares a factor's levels in the agents' place, for the episodes of one agent. */
  public static SuccessModel comparingLevels(Dataset data, Factor factor) {
    List<Factor> others = Arrays.stream(Factor.values()).filter(f -> f != factor).toList();
    return new SuccessModel(data, row -> Factor.label(factor.of(row)), others);
  }

  private SuccessModel(Dataset data, Function<Observation, String> group, List<Factor> allowFor) {
    List<Factor> factors =
        allowFor.stream().filter(factor -> data.levels(factor).size() <= MOST_LEVELS).toList();
    List<Dataset> cells =
        List.copyOf(data.by(row -> new Cell(group.apply(row), kept(row, factors))).values());
    List<Observation> examples = cells.stream().map(cell -> cell.rows().get(0)).toList();
    groups = examples.stream().map(group).distinct().sorted().toList();
    successes = cells.stream().mapToInt(cell -> Rate.of(cell).successes()).toArray();
    failures = new int[cells.size()];
    Arrays.setAll(failures, cell -> cells.get(cell).size() - successes[cell]);
    terms.put(AGENT, levels(examples.stream().map(group).toList()));
    for (Factor factor : factors) {
      terms.put(factor.column().heading(), levels(examples.stream().map(factor::of).toList()));
    }
    fit = fit(terms);
  }

  /**
   * Returns Tukey's all-pairs contrasts. A pair is missing if its estimate is infinite, and all are
   * if the groups did not meet the same conditions often enough to be told apart from them.
   */
  public List<Contrast> contrasts() {
    int last = groups.size() - 1;
    if (last == 0 || fit.rank() - without(AGENT).rank() < last) {
      return List.of();
    }
    RealMatrix covariance = fit.covariance().getSubMatrix(1, last, 1, last);
    RealMatrix next = fit.nextCovariance().getSubMatrix(1, last, 1, last);
    LargestContrast largest = null;
    List<Contrast> contrasts = new ArrayList<>();
    for (Pair pair : Pair.among(groups)) {
      int i = groups.indexOf(pair.first());
      int j = groups.indexOf(pair.second());
      double variance = LargestContrast.varianceOfDifference(covariance, i, j);
      double growth = LargestContrast.varianceOfDifference(next, i, j) / variance;
      if (variance > 0 && variance < HUGE_VARIANCE && growth < STILL_GROWING) {
        largest = largest == null ? new LargestContrast(covariance) : largest;
        double estimate = fit.coefficient(i) - (j == 0 ? 0 : fit.coefficient(j));
        double error = Math.sqrt(variance);
        contrasts.add(new Contrast(pair, estimate, error, largest.tail(estimate / error)));
      }
    }
    return contrasts;
  }

  /** Tests each term that the others do not already account for, then impact x friendliness. */
  public List<Effect> effects() {
    List<Effect> effects = new ArrayList<>();
    for (String term : terms.keySet()) {
      likelihoodRatio(term, without(term), fit).ifPresent(effects::add);
    }
    int[] impact = terms.get(Factor.IMPACT.column().heading());
    int[] friendliness = terms.get(Factor.FRIENDLINESS.column().heading());
    if (impact != null && friendliness != null) {
      Integer[] combined = new Integer[impact.length];
      Arrays.setAll(combined, cell -> impact[cell] * MOST_LEVELS + friendliness[cell]);
      int[] levels = levels(List.of(combined));
      if (Arrays.stream(levels).allMatch(level -> level < MOST_INTERACTION_LEVELS)) {
        Map<String, int[]> wider = new LinkedHashMap<>(terms);
        wider.put(INTERACTION, levels);
        likelihoodRatio(INTERACTION, fit, fit(wider)).ifPresent(effects::add);
      }
    }
    return effects;
  }

  private static Optional<Effect> likelihoodRatio(String term, LogisticFit less, LogisticFit more) {
    int freedom = more.rank() - less.rank();
    if (freedom <= 0) {
      return Optional.empty();
    }
    double deviance = Math.max(0, less.deviance() - more.deviance());
    double p = Gamma.regularizedGammaQ(freedom / 2.0, deviance / 2);
    return Optional.of(new Effect(term, freedom, deviance, p));
  }

  private LogisticFit without(String term) {
    Map<String, int[]> rest = new LinkedHashMap<>(terms);
    rest.remove(term);
    return fit(rest);
  }

  private LogisticFit fit(Map<String, int[]> model) {
    return new LogisticFit(successes, failures, List.copyOf(model.values()));
  }

  private static Condition kept(Observation row, List<Factor> factors) {
    if (factors.size() == Factor.values().length) {
      return row.condition();
    }
    double[] levels = new double[Factor.values().length];
    for (int i = 0; i < factors.size(); i++) {
      levels[i] = factors.get(i).of(row);
    }
    return new Condition(levels[0], levels[1], levels[2]);
  }

  private static <T extends Comparable<T>> int[] levels(List<T> values) {
    List<T> sorted = values.stream().distinct().sorted().toList();
    return values.stream().mapToInt(sorted::indexOf).toArray();
  }
}
