package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The agents of some episodes, and the verdicts on them. Each is worked out once, when asked. */
public final class Contest {
  private static final int TIMEOUT_STEPS = 10;

  /** In little time nobody succeeds, so a verdict that lapses below this share is no news. */
  private static final double LEAST_TELLING_SHARE = 0.5;

  /** At this share of the time-outs the conclusion would be another, or there would be none. */
  public record Shift<T>(double share, Optional<T> conclusion) {}

  private final Dataset data;
  private final SortedMap<String, Dataset> byAgent;
  private final IdentityHashMap<Score, Verdicts> verdicts = new IdentityHashMap<>();
  private final Map<List<FactorColumn>, Map<FactorLevels, Contest>> parts = new HashMap<>();
  private @Nullable Map<Double, Verdicts> shorter;

  /** It is as large as the rows, and a report has a contest for every class, level and cell. */
  private WeakReference<@Nullable EpisodePairing> pairing = new WeakReference<>(null);

  private @Nullable List<Outlook> outlooks;

  /** Takes at least one episode. */
  public Contest(Dataset data) {
    this.data = data;
    byAgent = data.byAgent();
  }

  public Dataset data() {
    return data;
  }

  public SortedMap<String, Dataset> byAgent() {
    return byAgent;
  }

  public Rate rate(String agent) {
    return Rate.of(Objects.requireNonNull(byAgent.get(agent)));
  }

  public Verdicts success() {
    return on(Score.SUCCESS);
  }

  /** Returns nothing unless every success has a time and every episode a time-out. */
  public Optional<Verdicts> time() {
    return hasTimes() ? Optional.of(on(Score.TIME)) : Optional.empty();
  }

  public boolean hasTimes() {
    return data.rows().stream().noneMatch(row -> Double.isNaN(row.cappedTime() + row.timeout()));
  }

  public Verdicts on(Score score) {
    return verdicts.computeIfAbsent(score, any -> pairing().verdicts(score));
  }

  /** Returns what would settle each verdict on success that has pairs but no winner. */
  public List<Outlook> outlooks() {
    if (outlooks == null) {
      outlooks = Outlook.of(success(), pairing());
    }
    return outlooks;
  }

  private EpisodePairing pairing() {
    EpisodePairing kept = pairing.get();
    if (kept == null) {
      kept = new EpisodePairing(byAgent);
      pairing = new WeakReference<>(kept);
    }
    return kept;
  }

  /** Returns a contest for each combination of these factors' levels that has episodes. */
  public Map<FactorLevels, Contest> by(List<FactorColumn> factors) {
    return parts.computeIfAbsent(
        factors,
        any -> {
          Map<FactorLevels, Contest> found = new LinkedHashMap<>();
          data.by(factors).forEach((levels, rows) -> found.put(levels, new Contest(rows)));
          return found;
        });
  }

  /** Finds the longest time-out, in tenths of the real one, that leads to another conclusion. */
  public <T> Optional<Shift<T>> atShorterTimeouts(Function<Verdicts, Optional<T>> conclusion) {
    Optional<T> actual = conclusion.apply(success());
    List<Shift<T>> shifts = new ArrayList<>();
    shorter().forEach((share, then) -> shifts.add(new Shift<>(share, conclusion.apply(then))));
    shifts.removeIf(shift -> shift.conclusion().equals(actual));
    return shifts.stream()
        .filter(shift -> shift.conclusion().isPresent())
        .findFirst()
        .or(() -> shifts.stream().filter(s -> s.share() >= LEAST_TELLING_SHARE).findFirst());
  }

  private Map<Double, Verdicts> shorter() {
    if (shorter == null) {
      shorter = new LinkedHashMap<>();
      if (success().anyTested() && hasTimes()) {
        EpisodePairing pairs = pairing();
        for (int step = TIMEOUT_STEPS - 1; step > 0; step--) {
          double share = (double) step / TIMEOUT_STEPS;
          shorter.put(share, pairs.verdicts(Score.successWithin(share)));
        }
      }
    }
    return shorter;
  }
}
