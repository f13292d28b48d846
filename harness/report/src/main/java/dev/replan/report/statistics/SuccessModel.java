package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.statistics.model.LargestContrast;
import dev.replan.report.statistics.model.LogisticFit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
  public record TermTest(String term, int degreesOfFreedom, double deviance, double p) {}

  private final List<String> groups;
  private final int[] successes;
  private final int[] failures;
  private final Map<String, int[]> terms = new LinkedHashMap<>();
  private final Map<String, int[]> furtherTerms = new LinkedHashMap<>();
  private final LogisticFit fit;

  public SuccessModel(Dataset data) {
    this(data, EpisodeRow::agent, data.factors());
  }

  /** Compares a factor's levels in the agents' place, for the episodes of one agent. */
  public static SuccessModel comparingLevels(Dataset data, FactorColumn factor) {
    List<FactorColumn> others = data.factors().stream().filter(f -> !f.is(factor)).toList();
    return new SuccessModel(data, row -> FactorColumn.label(factor.of(row)), others);
  }

  private SuccessModel(
      Dataset data, Function<EpisodeRow, String> group, List<FactorColumn> allowFor) {
    List<FactorColumn> factors =
        allowFor.stream().filter(factor -> data.levels(factor).size() <= MOST_LEVELS).toList();
    List<Dataset> cells =
        data.by(factors).values().stream()
            .flatMap(rows -> new TreeMap<>(rows.by(group)).values().stream())
            .toList();
    List<EpisodeRow> examples = cells.stream().map(cell -> cell.rows().get(0)).toList();
    groups = examples.stream().map(group).distinct().sorted().toList();
    successes = cells.stream().mapToInt(cell -> cell.count(EpisodeRow::success)).toArray();
    failures = new int[cells.size()];
    Arrays.setAll(failures, cell -> cells.get(cell).size() - successes[cell]);
    terms.put(AGENT, levels(examples.stream().map(group).toList()));
    for (FactorColumn factor : factors) {
      boolean papers = FactorColumn.PAPERS.stream().anyMatch(factor::is);
      (papers ? terms : furtherTerms)
          .put(factor.name(), levels(examples.stream().map(factor::of).toList()));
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

  /**
   * Tests each term that the others do not already account for. A factor that the paper lacks, and
   * impact x friendliness, are each tested by adding them to the model.
   */
  public List<TermTest> effects() {
    List<TermTest> effects = new ArrayList<>();
    for (String term : terms.keySet()) {
      likelihoodRatio(term, without(term), fit).ifPresent(effects::add);
    }
    furtherTerms.forEach((term, levels) -> added(term, levels).ifPresent(effects::add));
    int[] impact = terms.get(FactorColumn.IMPACT.name());
    int[] friendliness = terms.get(FactorColumn.FRIENDLINESS.name());
    if (impact != null && friendliness != null) {
      Integer[] combined = new Integer[impact.length];
      Arrays.setAll(combined, cell -> impact[cell] * MOST_LEVELS + friendliness[cell]);
      int[] levels = levels(List.of(combined));
      if (Arrays.stream(levels).allMatch(level -> level < MOST_INTERACTION_LEVELS)) {
        added(INTERACTION, levels).ifPresent(effects::add);
      }
    }
    return effects;
  }

  private Optional<TermTest> added(String term, int[] levels) {
    Map<String, int[]> wider = new LinkedHashMap<>(terms);
    wider.put(term, levels);
    return likelihoodRatio(term, fit, fit(wider));
  }

  private static Optional<TermTest> likelihoodRatio(
      String term, LogisticFit less, LogisticFit more) {
    int freedom = more.rank() - less.rank();
    if (freedom <= 0) {
      return Optional.empty();
    }
    double deviance = Math.max(0, less.deviance() - more.deviance());
    double p = Gamma.regularizedGammaQ(freedom / 2.0, deviance / 2);
    return Optional.of(new TermTest(term, freedom, deviance, p));
  }

  private LogisticFit without(String term) {
    Map<String, int[]> rest = new LinkedHashMap<>(terms);
    rest.remove(term);
    return fit(rest);
  }

  private LogisticFit fit(Map<String, int[]> model) {
    return new LogisticFit(successes, failures, List.copyOf(model.values()));
  }

  private static <T extends Comparable<T>> int[] levels(List<T> values) {
    List<T> sorted = values.stream().distinct().sorted().toList();
    return values.stream().mapToInt(sorted::indexOf).toArray();
  }
}
