package dev.replan.planning.testing;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded random tasks, small enough to search exhaustively. */
public final class RandomTasks {
  /** What a task may use beyond STRIPS with unit costs. */
  public enum Feature {
    NEGATION,
    DISJUNCTION,
    PROCEDURAL,
    CONDITIONAL_EFFECTS,
    ENUMS,
    COUNTERS,
    DERIVED,
    /** Fixed costs, among them zero and fractions. */
    COSTS,
    STATE_COSTS
  }

  private final SplittableRandom random;
  private final Set<Feature> features;
  private final TaskBuilder builder;
  private final List<Fact> basic = new ArrayList<>();
  private final List<Fact> readable = new ArrayList<>();

  private RandomTasks(long seed, Set<Feature> features) {
    this.random = new SplittableRandom(seed);
    this.features = features;
    this.builder = Task.builder("random-" + seed + " " + features);
  }

  public static Task strips(long seed) {
    return with(seed, Set.of());
  }

  public static Task with(long seed, Set<Feature> features) {
    return new RandomTasks(seed, features).build();
  }

  /** Returns a task with a random choice of features. */
  public static Task mixed(long seed) {
    SplittableRandom random = new SplittableRandom(~seed);
    Set<Feature> features = EnumSet.allOf(Feature.class);
    double share = random.nextDouble();
    features.removeIf(feature -> random.nextDouble() > share);
    return with(seed, features);
  }

  /** Returns a state with a few facts changed at random, as the world might between two calls. */
  public static State disturb(Task task, State state, SplittableRandom random) {
    MutableState next = state.mutableCopy();
    List<Fact> facts = task.facts().stream().filter(f -> !f.name().startsWith("unused")).toList();
    for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
      Fact fact = facts.get(random.nextInt(facts.size()));
      next.setValue(fact, random.nextInt(fact.min(), fact.max() + 1));
    }
    task.derive(next);
    return next.snapshot();
  }

  private Task build() {
    declareFacts();
    readable.addAll(basic);
    if (features.contains(Feature.DERIVED)) {
      declareStratum("d");
      declareStratum("e");
    }
    for (int i = random.nextInt(6, 22); i > 0; i--) {
      declareAction("a" + i);
    }
    for (Fact fact : basic) {
      int value = fact instanceof BoolFact ? (chance(0.3) ? 1 : 0) : valueOf(fact);
      builder.initially(new Effect(fact, Effect.Kind.SET, value, Condition.always()));
    }
    return builder.goal(conjunction(random.nextInt(2, 5))).build();
  }

  private void declareFacts() {
    // Padding makes the facts of some tasks lie in two words.
    for (int i = chance(0.3) ? 60 : 0; i > 0; i--) {
      builder.bool("unused" + i);
    }
    if (features.contains(Feature.ENUMS)) {
      basic.add(builder.choice("day", DayOfWeek.class));
    }
    for (int i = random.nextInt(4, 10); i > 0; i--) {
      basic.add(builder.bool("p" + i));
    }
    for (int i = features.contains(Feature.COUNTERS) ? random.nextInt(1, 3) : 0; i > 0; i--) {
      int min = random.nextInt(-2, 2);
      basic.add(builder.counter("n" + i, min, min + random.nextInt(6)));
    }
  }

  /** Declares facts that may need each other to be true, and earlier ones to be anything. */
  private void declareStratum(String prefix) {
    List<BoolFact> heads = Stream.of(1, 2).map(i -> builder.derived(prefix + i)).toList();
    for (int i = random.nextInt(1, 6); i > 0; i--) {
      Condition body = chance(0.3) ? comparison().or(comparison()) : comparison();
      if (chance(0.7)) {
        body = body.and(chance(0.5) ? pick(heads).isTrue() : comparison());
      }
      builder.rule(pick(heads), body);
    }
    readable.addAll(heads);
  }

  private void declareAction(String name) {
    Condition precondition = conjunction(random.nextInt(3));
    ActionBuilder action = builder.action(name).requires(precondition);
    for (Condition part : precondition.conjuncts()) {
      if (part instanceof Comparison test
          && test.fact() instanceof BoolFact flag
          && !flag.isDerived()
          && chance(0.4)) {
        action.causes(flag.set(test.value() == 0));
      }
    }
    for (int i = random.nextInt(1, 4); i > 0; i--) {
      boolean conditional = uses(Feature.CONDITIONAL_EFFECTS, 0.4);
      action.causes(conditional ? effect().when(conjunction(random.nextInt(1, 3))) : effect());
    }
    double cost = features.contains(Feature.COSTS) ? pick(List.of(0.0, 0.5, 1.0, 2.25, 7.0)) : 1;
    if (uses(Feature.STATE_COSTS, 0.4)) {
      Fact fact = pick(readable);
      action.cost(cost, state -> 1.5 * (state.value(fact) - fact.min()));
    } else {
      action.cost(cost);
    }
  }

  private Effect effect() {
    Fact fact = pick(basic);
    if (fact instanceof IntFact counter && chance(0.8)) {
      int amount = random.nextInt(-2, 3);
      return chance(0.5) ? counter.add(amount) : counter.addClamped(amount);
    }
    int value = fact instanceof BoolFact ? (chance(0.6) ? 1 : 0) : valueOf(fact);
    return new Effect(fact, Effect.Kind.SET, value, Condition.always());
  }

  private Condition conjunction(int size) {
    return Condition.all(Stream.generate(this::condition).limit(size).toList());
  }

  private Condition condition() {
    if (uses(Feature.DISJUNCTION, 0.2)) {
      return conjunction(random.nextInt(1, 3)).or(comparison());
    }
    if (uses(Feature.PROCEDURAL, 0.15)) {
      Fact first = pick(readable);
      Fact second = pick(readable);
      return Condition.named(
          "even " + first + " + " + second,
          state -> (state.value(first) + state.value(second)) % 2 == 0,
          chance(0.7) ? new Fact[] {first, second} : new Fact[0]);
    }
    return comparison();
  }

  private Condition comparison() {
    Fact fact = pick(readable);
    if (fact instanceof BoolFact flag) {
      return flag.is(!uses(Feature.NEGATION, 0.3));
    }
    int relations = fact instanceof IntFact ? 4 : 2;
    return new Comparison(
        fact, Comparison.Relation.values()[random.nextInt(relations)], valueOf(fact));
  }

  private int valueOf(Fact fact) {
    return random.nextInt(fact.min(), Math.min(fact.max(), fact.min() + 5) + 1);
  }

  private boolean uses(Feature feature, double probability) {
    return features.contains(feature) && chance(probability);
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
