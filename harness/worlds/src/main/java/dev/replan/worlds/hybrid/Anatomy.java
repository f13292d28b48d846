package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Odds;
import dev.replan.worlds.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the task and the declared odds say about who can change which fact. */
final class Anatomy {
  /** An action with more ways to go than this has its outcomes drawn instead of listed. */
  private static final int MOST_LISTED = 64;

  private static final int DRAWS = 32;

  final Task task;
  final List<Action> choices;
  final List<Action> events;

  private final @Nullable Odds odds;
  private final RandomGenerator random;
  private final Map<Action, List<Action>> gambles = new HashMap<>();

  // By literal.
  private final BitSet madeByAgent = new BitSet();
  private final BitSet madeByEvent = new BitSet();
  private final BitSet madeUnasked = new BitSet();

  // By fact.
  private final BitSet written = new BitSet();
  private final BitSet writtenAlone = new BitSet();

  private final Map<Fact, Set<Action>> eventsByFact = new HashMap<>();
  private final Map<String, Integer> surplusOfTrue = new HashMap<>();
  private int size;

  Anatomy(World world, RandomGenerator random) {
    this.task = world.task();
    this.choices = world.choices();
    this.odds = world.odds().orElse(null);
    this.events = odds == null ? List.of() : odds.events();
    this.random = random;
    for (Action action : Stream.concat(choices.stream(), events.stream()).toList()) {
      if (odds != null && !odds.ways(action).isEmpty()) {
        gambles.put(action, odds.ways(action));
      }
    }
    task.facts()
        .forEach(
            fact ->
                surplusOfTrue.merge(
                    family(fact.name()), task.initial().value(fact) == 0 ? -1 : 1, Integer::sum));
    choices.forEach(choice -> ways(choice).forEach(this::noteAction));
    events.forEach(event -> ways(event).forEach(way -> noteEvent(event, way)));
  }

  /** Numbers a flag together with one of its values. */
  static int literal(Fact flag, boolean value) {
    return 2 * flag.index() + (value ? 1 : 0);
  }

  /** Returns the first word of a name, which a fact or an action shares with those of its kind. */
  static String family(String name) {
    int space = name.indexOf(' ');
    return space < 0 ? name : name.substring(0, space);
  }

  /** Returns a part of a condition as a test of one flag, if it is that. */
  static @Nullable Comparison flagTest(Condition part) {
    return part instanceof Comparison test && test.fact() instanceof BoolFact ? test : null;
  }

  /** Counts the facts, conditions and effects, which is what a pass over the task costs. */
  int size() {
    return size + task.facts().size();
  }

  boolean hasChance() {
    return choices.stream().anyMatch(gambles::containsKey);
  }

  /** Lists what a choice or an event may do, as actions without chance. */
  List<Action> ways(Action action) {
    List<Action> ways = gambles.get(action);
    return ways == null ? List.of(action) : ways;
  }

  /** Lists the states that a choice or an event may lead to, each once. */
  Map<State, Double> outcomes(Action action, StateView before) {
    if (odds == null || !gambles.containsKey(action)) {
      return Map.of(task.apply(action, before), 1.0);
    }
    Map<State, Double> chances = new LinkedHashMap<>();
    if (ways(action).size() <= MOST_LISTED) {
      try {
        odds.outcomes(action, before)
            .forEach(next -> chances.merge(next.state(), next.chance(), Double::sum));
        chances.values().removeIf(chance -> chance == 0);
        return chances;
      } catch (Odds.InexactException tooMany) {
        // Few distinct ways can still come about in too many ways to list.
      }
    }
    MutableState after = before.mutableCopy();
    for (int i = 0; i < DRAWS; i++) {
      odds.draw(action, before, after, random);
      chances.merge(after.snapshot(), 1.0 / DRAWS, Double::sum);
    }
    return chances;
  }

  Set<Action> eventsThatChange(Fact fact) {
    return eventsByFact.getOrDefault(fact, Set.of());
  }

  boolean agentMakes(Fact flag, boolean value) {
    return madeByAgent.get(literal(flag, value));
  }

  boolean eventMakes(Fact flag, boolean value) {
    return madeByEvent.get(literal(flag, value));
  }

  /** Says whether an event that needs nothing of the agent gives a flag this value. */
  boolean comesUnasked(Fact flag, boolean value) {
    return madeUnasked.get(literal(flag, value));
  }

  /**
   * Says whether the agent changes a flag only in exchange for another, as it does its position.
   * Such a flag cannot be thought of as changing alone.
   */
  boolean isTied(Fact flag) {
    return written.get(flag.index()) && !writtenAlone.get(flag.index());
  }

  /**
   * Says whether a test holds at the start, as it does for most flags of its predicate. A cell is
   * ordinarily free, and the agent is ordinarily not in it.
   */
  boolean isOrdinary(Comparison test) {
    return test.holds(task.initial())
        && test.accepts(
            Objects.requireNonNull(surplusOfTrue.get(family(test.fact().name()))) > 0 ? 1 : 0);
  }

  private void noteAction(Action way) {
    List<Condition> needs = way.precondition().conjuncts();
    size += needs.size() + way.effects().size();
    boolean exchanges =
        way.effects().size() > 1
            && way.effects().stream()
                .anyMatch(
                    effect ->
                        effect.fact() instanceof BoolFact flag
                            && needs.contains(flag.is(effect.value() == 0)));
    for (Effect effect : way.effects()) {
      madeByAgent.set(literal(effect.fact(), effect.value() == 1));
      written.set(effect.fact().index());
      if (!exchanges) {
        writtenAlone.set(effect.fact().index());
      }
    }
  }

  private void noteEvent(Action event, Action way) {
    size += way.precondition().conjuncts().size() + way.effects().size();
    for (Effect effect : way.effects()) {
      int literal = literal(effect.fact(), effect.value() == 1);
      madeByEvent.set(literal);
      eventsByFact.computeIfAbsent(effect.fact(), fact -> new LinkedHashSet<>()).add(event);
      if (way.precondition().and(effect.condition()).conjuncts().stream()
          .map(Anatomy::flagTest)
          .allMatch(
              test ->
                  test != null
                      && (test.fact() == effect.fact()
                          || !written.get(test.fact().index())
                          || isOrdinary(test)))) {
        madeUnasked.set(literal);
      }
    }
  }
}
