package dev.replan.planning.agent;

import dev.replan.planning.BoolFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fills the slots of a {@link Role} with the best of the targets that an agent knows of. A target
 * keeps its slot while a plan uses it. A tracker is immutable, so each call returns a new one.
 *
 * @param <B> the game's object for one agent
 * @param <T> the game's type for the targets, which {@code equals} tells apart
 */
public final class Tracker<B, T> {
  /** Writes one property of a slot's target. */
  interface Description<B, T> {
    void write(B body, T target, Slot<T> slot, Blackboard memory);
  }

  private final Role<T> role;
  private final Function<B, List<? extends T>> candidates;
  private final ToDoubleBiFunction<B, T> distance;
  private final List<Description<B, T>> descriptions;
  private final @Nullable Function<B, Claims> claims;
  private final int period;

  private Tracker(
      Role<T> role,
      Function<B, List<? extends T>> candidates,
      ToDoubleBiFunction<B, T> distance,
      List<Description<B, T>> descriptions,
      @Nullable Function<B, Claims> claims,
      int period) {
    this.role = role;
    this.candidates = candidates;
    this.distance = distance;
    this.descriptions = descriptions;
    this.claims = claims;
    this.period = period;
  }

  /** Returns a tracker that prefers the first candidates. A target that leaves the list is gone. */
  public static <B, T> Tracker<B, T> of(Role<T> role, Function<B, List<? extends T>> candidates) {
    return new Tracker<>(role, candidates, (body, target) -> 0, List.of(), null, 1);
  }

  /** Prefers the candidates with the lowest value, which need not be a distance in space. */
  public Tracker<B, T> nearest(ToDoubleBiFunction<B, T> measure) {
    return new Tracker<>(role, candidates, measure, descriptions, claims, period);
  }

  /** Keeps a counter about each target up to date, within its bounds. */
  public Tracker<B, T> measuring(PerTarget<Slot<T>, IntFact> counter, ToIntBiFunction<B, T> value) {
    return describing(
        counter,
        (body, target, slot, memory) ->
            memory.setClamped(counter.of(slot), value.applyAsInt(body, target)));
  }

  /** Keeps a boolean fact about each target up to date. */
  public Tracker<B, T> testing(PerTarget<Slot<T>, BoolFact> fact, BiPredicate<B, T> test) {
    return describing(
        fact, (body, target, slot, memory) -> memory.set(fact.of(slot), test.test(body, target)));
  }

  /** Makes a plan claim its targets, and leaves out those that other agents have claimed. */
  public Tracker<B, T> claiming(Function<B, Claims> shared) {
    return new Tracker<>(role, candidates, distance, descriptions, shared, period);
  }

  /** Looks on the first tick and then once in so many, as {@link BrainBuilder#senseEvery} does. */
  public Tracker<B, T> every(int ticks) {
    if (ticks < 1) {
      throw new IllegalArgumentException("a tracker's period must be at least 1, but is " + ticks);
    }
    return new Tracker<>(role, candidates, distance, descriptions, claims, ticks);
  }

  private Tracker<B, T> describing(PerTarget<Slot<T>, ?> facts, Description<B, T> added) {
    if (!facts.targets().equals(role.slots())) {
      throw new IllegalArgumentException(facts.all() + " are not about the role " + role);
    }
    List<Description<B, T>> all = Stream.concat(descriptions.stream(), Stream.of(added)).toList();
    return new Tracker<>(role, candidates, distance, all, claims, period);
  }

  Role<T> role() {
    return role;
  }

  int period() {
    return period;
  }

  List<? extends T> candidates(B body) {
    return candidates.apply(body);
  }

  double distance(B body, T target) {
    return distance.applyAsDouble(body, target);
  }

  @Nullable Claims claims(B body) {
    return claims == null ? null : Objects.requireNonNull(claims.apply(body), "claims are null");
  }

  void describe(B body, T target, Slot<T> slot, Blackboard memory) {
    for (int i = 0; i < descriptions.size(); i++) {
      descriptions.get(i).write(body, target, slot, memory);
    }
  }
}
