package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The states that chance may lead to, as far as they have been looked into. It grows by trials that
 * follow the boldest options to where least is known, as in bounded real-time dynamic programming
 * (McMahan, Likhachev and Gordon, 2005).
 */
final class Envelope {
  /** A juncture is settled once its bounds are this close. */
  private static final double SETTLED = 0.002;

  /** Makes the search finish one way to the goal before it tries another that is as long. */
  private static final double GREED = 2;

  /** Trials go on until the graph has grown by this share, or so many have found nothing new. */
  private static final double GROWTH = 0.5;

  private static final int LEAST_GROWTH = 10;
  private static final int MOST_IDLE_TRIALS = 20;

  /** A trial ends after so many expansions that bring the goal no nearer. */
  private static final int MOST_WITHOUT_PROGRESS = 3;

  private static final int MOST_JUNCTURES = 200_000;

  private final Experience known;
  private final HopefulTask hopeful;
  private final Threats threats;
  private final RandomGenerator random;
  private final Essence essence;
  private final WaryDistance distance;
  private final ValueIteration values;
  private final Map<State, Juncture> byState = new HashMap<>();
  private final Map<Essence.Key, Juncture> byEssence = new HashMap<>();
  private double patience = 1;
  private int expansions;

  Envelope(Experience known, Threats threats, RandomGenerator random) {
    this.known = known;
    this.hopeful = known.hopeful();
    this.threats = threats;
    this.random = random;
    this.essence = new Essence(hopeful.task, known.meter);
    this.distance = new WaryDistance(known);
    this.values = new ValueIteration(known.meter);
  }

  static boolean isSettled(Juncture juncture) {
    return juncture.high - juncture.low <= SETTLED * juncture.high;
  }

  boolean hasSeenRisk() {
    return distance.hasSeenRisk();
  }

  int size() {
    return expansions;
  }

  private boolean isFull() {
    return byState.size() > MOST_JUNCTURES;
  }

  double patience() {
    return patience;
  }

  void setPatience(double seconds) {
    patience = seconds;
    known.meter.charge((long) Work.TO_TEST * byEssence.size());
    byEssence.values().forEach(juncture -> juncture.reset(patience));
  }

  Juncture at(State state) {
    known.meter.charge(Work.TO_STORE);
    return byState.computeIfAbsent(
        state, all -> byEssence.computeIfAbsent(essence.of(state), key -> create(state)));
  }

  /** Looks further from a juncture until it is settled, and leaves its worth up to date. */
  void grow(Juncture root, BooleanSupplier goesOn) {
    values.solve(root, patience);
    while (!isSettled(root) && goesOn.getAsBoolean() && !isFull()) {
      List<Juncture> fringe = values.lastFirst(root, at -> listOf(at.boldest));
      fringe.removeIf(at -> at.isExpanded);
      if (fringe.isEmpty()) {
        return;
      }
      List<Juncture> policy = values.lastFirst(root, at -> listOf(at.safest));
      policy.removeIf(Envelope::isSettled);
      distance.revise();
      int enough = expansions + Math.max(LEAST_GROWTH, (int) (GROWTH * expansions));
      BooleanSupplier wantsMore = () -> expansions < enough && goesOn.getAsBoolean();
      for (int idle = 0; idle < MOST_IDLE_TRIALS && wantsMore.getAsBoolean(); ) {
        idle += trial(root, goesOn) ? 0 : 1;
        // The policy that it would act on gains most from a look at its own weak spots.
        trial(policy.get(random.nextInt(policy.size())), goesOn);
      }
      // What is unlikely is seldom drawn, but it too keeps the root from being settled.
      for (int i = 0; i < fringe.size() && wantsMore.getAsBoolean(); i++) {
        trial(fringe.get(i), goesOn);
      }
      values.solve(root, patience);
    }
  }

  /** Expands the junctures nearest to one, promising or not. */
  void widen(Juncture root, BooleanSupplier goesOn) {
    int mark = values.newMark();
    Queue<Juncture> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty() && goesOn.getAsBoolean() && !isFull()) {
      Juncture at = open.remove();
      expand(at);
      for (Juncture.Option option : at.options) {
        known.meter.charge((long) Work.TO_WEIGH * option.outcomes().length);
        for (Juncture next : option.outcomes()) {
          if (next.mark != mark) {
            next.mark = mark;
            open.add(next);
          }
        }
      }
    }
  }

  /** Expands the states along a plan, so that one way to the goal is known. */
  void follow(State from, List<Action> plan) {
    State state = from;
    for (Action step : plan) {
      expand(at(state));
      state = hopeful.task.apply(step, state);
    }
  }

  /** Returns whether it expanded anything. It never comes to a juncture twice. */
  private boolean trial(Juncture from, BooleanSupplier goesOn) {
    int before = expansions;
    int mark = values.newMark();
    double nearest = Double.POSITIVE_INFINITY;
    int atNearest = expansions;
    Deque<Juncture> path = new ArrayDeque<>();
    for (Juncture at = from; at != null && goesOn.getAsBoolean(); at = next(at, mark)) {
      if (at.guess < nearest) {
        nearest = at.guess;
        atNearest = expansions;
      } else if (expansions - atNearest > MOST_WITHOUT_PROGRESS) {
        break;
      }
      at.mark = mark;
      path.push(at);
      expand(at);
    }
    path.forEach(juncture -> juncture.update(patience));
    return expansions > before;
  }

  private static List<Juncture.Option> listOf(Juncture.@Nullable Option option) {
    return option == null ? List.of() : List.of(option);
  }

  /** Of the options that lead anywhere new, takes the boldest, and draws by chance and doubt. */
  private @Nullable Juncture next(Juncture at, int mark) {
    Juncture.Option boldest = null;
    double highest = 0;
    for (Juncture.Option option : at.options) {
      known.meter.charge(3L * Work.TO_WEIGH * option.outcomes().length);
      double high = at.high(option, patience);
      if (high > highest
          && Arrays.stream(option.outcomes())
              .anyMatch(next -> next.mark != mark && next.high > 0)) {
        highest = high;
        boldest = option;
      }
    }
    Juncture drawn = null;
    double total = 0;
    for (int i = 0; boldest != null && i < boldest.outcomes().length; i++) {
      Juncture next = boldest.outcomes()[i];
      if (next.mark != mark && !isSettled(next)) {
        double weight = boldest.chances()[i] * (next.high - next.low);
        total += weight;
        drawn = random.nextDouble() * total < weight ? next : drawn;
      }
    }
    return drawn;
  }

  private Juncture create(State state) {
    double steps = distance.steps(state);
    Juncture juncture = new Juncture(state, GREED * steps * known.durations.usual());
    juncture.reset(patience);
    return juncture;
  }

  private void expand(Juncture juncture) {
    if (juncture.isExpanded) {
      return;
    }
    juncture.isExpanded = true;
    expansions++;
    known.meter.countExpansion();
    State state = juncture.state;
    double danger = threats.rate(state, known.drift::usualChance);
    List<Juncture.Option> options = new ArrayList<>();
    for (Action choice : hopeful.choices(state)) {
      double seconds = known.durations.untilDone(choice, state) + waitFor(choice, state);
      double survival = StrictMath.exp(-danger * seconds);
      Map<Juncture, Double> outcomes = new LinkedHashMap<>();
      known
          .anatomy
          .outcomes(choice, state)
          .forEach((next, chance) -> outcomes.merge(at(next), survival * chance, Double::sum));
      known.meter.charge((long) Work.TO_PRICE * outcomes.size());
      distance.note(
          choice,
          outcomes.entrySet().stream()
              .filter(outcome -> Double.isInfinite(outcome.getKey().guess))
              .mapToDouble(Map.Entry::getValue)
              .sum());
      if (outcomes.size() > 1 || !outcomes.containsKey(juncture)) {
        options.add(Juncture.Option.of(choice, seconds, outcomes));
      }
    }
    juncture.options = options;
  }

  private double waitFor(Action choice, State state) {
    double seconds = 0;
    for (Condition part : choice.precondition().conjuncts()) {
      if (part instanceof Comparison test && !test.holds(state)) {
        seconds += 1 / known.drift.rate(test.fact(), test.value() == 1);
      }
    }
    return seconds;
  }
}
