package dev.replan.report.compare;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One agent's pairs of episodes, and how each yardstick moved in all of them and in each class. */
final class AgentComparison {
  /** A change in time below this share of the time is no news. */
  private static final double LEAST_SHARE = 0.001;

  private static final double LEAST_TIMED_SHARE = 0.01;
  private static final double LEAST_THINKING_SHARE = 0.1;
  private static final double LEAST_THINKING_MS = 1;

  enum Judgement {
    WORSE,
    BETTER,
    NO_CLEAR_CHANGE
  }

  /**
   * The pairs of one class, or of all.
   *
   * @param weight its share of the error rate: the total has as much as its classes together
   */
  record Scope(
      String name, List<EpisodePair> pairs, Map<Yardstick, Movement> movements, int weight) {}

  record Judged(Scope scope, Movement movement, Judgement judgement, boolean isTotal) {}

  private final Counterparts agents;
  private final List<EpisodePair> pairs;
  private final List<Scope> scopes = new ArrayList<>();
  private final Dataset before;
  private final Dataset after;
  private final boolean timed;
  private final boolean exact;

  AgentComparison(ComparedRun first, ComparedRun second, Counterparts agents) {
    this.agents = agents;
    before = first.of(agents.before());
    after = second.of(agents.after());
    pairs = RunPairing.of(before, after);
    timed = first.isTimed(agents.before()) && second.isTimed(agents.after());
    exact =
        first.repeats(agents.before())
            && second.repeats(agents.after())
            && pairs.stream().allMatch(EpisodePair::sharesSeed);
    Map<String, List<EpisodePair>> classes =
        pairs.stream()
            .collect(
                Collectors.groupingBy(
                    pair -> pair.after().worldClass(), LinkedHashMap::new, Collectors.toList()));
    scopes.add(scope("all", pairs, Math.max(1, classes.size())));
    if (classes.size() > 1) {
      classes.forEach((name, some) -> scopes.add(scope(name, some, 1)));
    }
  }

  Counterparts agents() {
    return agents;
  }

  List<EpisodePair> pairs() {
    return pairs;
  }

  Scope total() {
    return scopes.get(0);
  }

  /** Tells whether equal runs would have had equal rows. */
  boolean isExact() {
    return exact;
  }

  boolean isTimed() {
    return timed;
  }

  /** Returns the number of independent observations. */
  int units() {
    return Optional.ofNullable(total().movements().get(Yardstick.SUCCESS))
        .map(Movement::units)
        .orElse(0);
  }

  /** Tells whether any pair differs on any yardstick. */
  boolean moved() {
    return total().movements().values().stream().anyMatch(Movement::moved);
  }

  /**
   * Adds up the weights of the tests. One whose pairs differ too little cannot err, and needs none.
   */
  int weight() {
    int weight = 0;
    for (Scope scope : scopes) {
      for (Movement movement : scope.movements().values()) {
        if (movement.reach() > tolerance(movement)) {
          weight += scope.weight() * movement.yardstick().weight();
        }
      }
    }
    return weight;
  }

  /** Judges every movement, given the level of a test whose weight is 1. */
  List<Judged> judge(double level) {
    List<Judged> judged = new ArrayList<>();
    for (int i = 0; i < scopes.size(); i++) {
      Scope scope = scopes.get(i);
      for (Movement movement : scope.movements().values()) {
        boolean clear = isClear(scope, movement, level) && !isOutweighed(scope, movement, level);
        Judgement side = movement.harm() > 0 ? Judgement.WORSE : Judgement.BETTER;
        judged.add(new Judged(scope, movement, clear ? side : Judgement.NO_CLEAR_CHANGE, i == 0));
      }
    }
    return judged;
  }

  private boolean isClear(Scope scope, Movement movement, double level) {
    if (Math.abs(movement.harm()) <= tolerance(movement)) {
      return false;
    }
    if (movement.yardstick() == Yardstick.FAULTS && (exact || hasNoFaultsOnOneSide())) {
      return true;
    }
    // Without chance, as in a calm world, there are too few different episodes for a test.
    boolean unanimous =
        Math.min(movement.worse(), movement.better()) == 0
            && 2 * (movement.worse() + movement.better()) >= movement.pairs();
    return (exact && unanimous)
        || movement.p() < level * scope.weight() * movement.yardstick().weight();
  }

  /**
   * Slower wins or longer thinking are a price, and no change for the worse, if they buy something.
   */
  private boolean isOutweighed(Scope scope, Movement movement, double level) {
    if (movement.yardstick() != Yardstick.WINNING_TIME
        && movement.yardstick() != Yardstick.THINKING) {
      return false;
    }
    return Stream.of(scope, total())
        .anyMatch(
            where ->
                where.movements().values().stream()
                    .filter(other -> other.yardstick() != Yardstick.THINKING)
                    .anyMatch(
                        other ->
                            other.harm() * movement.harm() < 0 && isClear(where, other, level)));
  }

  private boolean hasNoFaultsOnOneSide() {
    return before.count(EpisodePair::isFaulty) == 0 || after.count(EpisodePair::isFaulty) == 0;
  }

  /** Returns the change up to which there is nothing to judge. */
  private double tolerance(Movement movement) {
    double least = Math.min(movement.before(), movement.after());
    return switch (movement.yardstick()) {
      case SUCCESS, FAULTS -> 1e-9;
      case THINKING ->
          timed
              ? Double.POSITIVE_INFINITY
              : Math.max(LEAST_THINKING_MS, LEAST_THINKING_SHARE * least);
      case TIME, WINNING_TIME -> (timed ? LEAST_TIMED_SHARE : LEAST_SHARE) * least;
    };
  }

  /** A machine's speed varies from run to run, so timed thinking may double before time counts. */
  private double drift(Yardstick yardstick, List<EpisodePair> some) {
    return timed && !yardstick.isShare()
        ? Math.min(thinking(some, EpisodePair::before), thinking(some, EpisodePair::after))
        : 0;
  }

  private static double thinking(List<EpisodePair> some, Function<EpisodePair, EpisodeRow> side) {
    return some.stream().map(side).mapToDouble(row -> row.thinking().seconds()).average().orElse(0);
  }

  private Scope scope(String name, List<EpisodePair> some, int weight) {
    boolean byMaps = some.stream().anyMatch(EpisodePair::redrawn);
    IdentityHashMap<EpisodePair, Object> units = new IdentityHashMap<>();
    some.forEach(pair -> units.put(pair, byMaps ? before.mapOf(pair.before()) : luck(pair)));
    Map<Yardstick, Movement> movements = new EnumMap<>(Yardstick.class);
    for (Yardstick yardstick : Yardstick.values()) {
      Movement.of(
              yardstick,
              some,
              pair -> Objects.requireNonNull(units.get(pair)),
              byMaps,
              drift(yardstick, some))
          .ifPresent(found -> movements.put(yardstick, found));
    }
    return new Scope(name, some, movements, weight);
  }

  /** Copies of an episode, and one seed on one map in several classes, are one observation. */
  private Object luck(EpisodePair pair) {
    EpisodeRow.Trial old = before.original(pair.before()).trial();
    EpisodeRow.Trial next = after.original(pair.after()).trial();
    return before.has(Column.SEED)
        ? List.of(
            before.mapOf(pair.before()),
            pair.before().levels(),
            old.seed(),
            old.repeat(),
            next.seed(),
            next.repeat())
        : new Object();
  }
}
