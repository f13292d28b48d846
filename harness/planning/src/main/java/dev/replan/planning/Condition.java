package dev.replan.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A test on a state, in negation normal form. Facts build the simple ones. */
public sealed interface Condition
    permits Comparison, NumericCondition, Condition.All, Condition.Any, Condition.Procedural {

  boolean holds(StateView state);

  Condition negate();

  /** Visits every {@link Comparison}, numeric and {@link Procedural} condition inside this one. */
  default void forEachLeaf(Consumer<Condition> visitor) {
    visitor.accept(this);
  }

  /** Returns the conditions that must all hold for this one to hold. */
  default List<Condition> conjuncts() {
    return List.of(this);
  }

  /** Returns whether the comparisons among the {@link #conjuncts()} leave some fact no value. */
  default boolean isContradictory() {
    return Contradictions.isContradictory(this);
  }

  default Condition and(Condition other) {
    return all(this, other);
  }

  default Condition or(Condition other) {
    return any(this, other);
  }

  static Condition always() {
    return All.EMPTY;
  }

  static Condition never() {
    return Any.EMPTY;
  }

  static Condition all(Condition... parts) {
    return all(List.of(parts));
  }

  /** Returns the conjunction, flattened. */
  static Condition all(List<? extends Condition> parts) {
    List<Condition> flat = new ArrayList<>();
    for (Condition part : parts) {
      if (part.equals(never())) {
        return never();
      }
      flat.addAll(part.conjuncts());
    }
    return flat.isEmpty() ? always() : flat.size() == 1 ? flat.get(0) : new All(flat);
  }

  static Condition any(Condition... parts) {
    return any(List.of(parts));
  }

  /** Returns the disjunction, flattened. */
  static Condition any(List<? extends Condition> parts) {
    List<Condition> flat = new ArrayList<>();
    for (Condition part : parts) {
      if (part.equals(always())) {
        return always();
      }
      flat.addAll(part instanceof Any any ? any.parts() : List.of(part));
    }
    return flat.isEmpty() ? never() : flat.size() == 1 ? flat.get(0) : new Any(flat);
  }

  /**
   * Returns a condition that runs code. The code must give the same answer for the same state while
   * a search lasts.
   *
   * @param reads the facts that the code reads; with none listed, planners assume it may read any
   */
  static Condition named(String name, Predicate<StateView> test, Fact... reads) {
    return new Procedural(name, test, List.of(reads));
  }

  /**
   * Returns a condition that asks the game and reads no fact, such as whether the power is on. The
   * answer must stay the same while a search lasts.
   */
  static Condition external(String name, BooleanSupplier test) {
    return new Procedural(name, new ExternalQuery(test), List.of());
  }

  private static String join(List<Condition> parts, String word) {
    return parts.stream()
        .map(part -> part instanceof All || part instanceof Any ? "(" + part + ")" : "" + part)
        .collect(Collectors.joining(" " + word + " "));
  }

  /** Holds when every part does, so always when there is none. */
  record All(List<Condition> parts) implements Condition {
    private static final All EMPTY = new All(List.of());

    public All {
      parts = List.copyOf(parts);
    }

    // Written out, because Java links a record's own at first use, which slows a cold start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof All that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
      return parts.hashCode();
    }

    @Override
    public boolean holds(StateView state) {
      for (int i = 0; i < parts.size(); i++) {
        if (!parts.get(i).holds(state)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public Condition negate() {
      return any(parts.stream().map(Condition::negate).toList());
    }

    @Override
    public void forEachLeaf(Consumer<Condition> visitor) {
      parts.forEach(part -> part.forEachLeaf(visitor));
    }

    @Override
    public List<Condition> conjuncts() {
      return parts;
    }

    @Override
    public String toString() {
      return parts.isEmpty() ? "always" : join(parts, "and");
    }
  }

  /** Holds when some part does, so never when there is none. */
  record Any(List<Condition> parts) implements Condition {
    private static final Any EMPTY = new Any(List.of());

    public Any {
      parts = List.copyOf(parts);
    }

    @Override
    public boolean holds(StateView state) {
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i).holds(state)) {
          return true;
        }
      }
      return false;
    }

    @Override
    public Condition negate() {
      return all(parts.stream().map(Condition::negate).toList());
    }

    @Override
    public void forEachLeaf(Consumer<Condition> visitor) {
      parts.forEach(part -> part.forEachLeaf(visitor));
    }

    @Override
    public String toString() {
      return parts.isEmpty() ? "never" : join(parts, "or");
    }
  }

  /** A named test that planners can run but not look into; see {@link Condition#named}. */
  record Procedural(String name, Predicate<StateView> test, List<Fact> reads) implements Condition {
    public Procedural {
      reads = List.copyOf(reads);
    }

    /** Returns whether the test may read facts that {@link #reads()} does not list. */
    public boolean mayReadAnyFact() {
      return reads.isEmpty() && !(test instanceof ExternalQuery);
    }

    @Override
    public boolean holds(StateView state) {
      return test.test(state);
    }

    @Override
    public Condition negate() {
      return new Procedural("not " + name, test.negate(), reads);
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
