package dev.replan.pddl.lifted;

import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.planning.Sign;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A first-order condition in negation normal form. */
public sealed interface Formula {
  Formula negate();

  /** Returns the formulas directly inside this one. */
  default List<Formula> parts() {
    return List.of();
  }

  /** Returns the formulas that must all hold for this one to hold. */
  default List<Formula> conjuncts() {
    return List.of(this);
  }

  /** Returns this formula and every formula inside it. */
  default Stream<Formula> walk() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(Formula::walk));
  }

  default Stream<Literal> literals() {
    return walk().filter(Literal.class::isInstance).map(Literal.class::cast);
  }

  static Formula always() {
    return new And(List.of());
  }

  /** Returns the conjunction, flattened. */
  static Formula and(List<? extends Formula> parts) {
    List<Formula> flat = parts.stream().flatMap(part -> part.conjuncts().stream()).toList();
    return flat.size() == 1 ? flat.get(0) : new And(flat);
  }

  static Formula or(List<Formula> parts) {
    return parts.size() == 1 ? parts.get(0) : new Or(parts);
  }

  /** An atom or its negation. */
  record Literal(Atom atom, boolean positive) implements Formula {
    @Override
    public Formula negate() {
      return new Literal(atom, !positive);
    }
  }

  /** A test of objects alone, whose answer is the same in every state. */
  sealed interface Rigid extends Formula {
    List<Term> terms();

    /** Needs every one of the terms to be bound. */
    boolean holds(Map<GroundAtom, Double> values, int[] binding);
  }

  /** Says that two terms are the same object or, if not {@code positive}, different ones. */
  record Equality(Term left, Term right, boolean positive) implements Rigid {
    @Override
    public Formula negate() {
      return new Equality(left, right, !positive);
    }

    @Override
    public List<Term> terms() {
      return List.of(left, right);
    }

    @Override
    public boolean holds(Map<GroundAtom, Double> values, int[] binding) {
      return (left.value(binding) == right.value(binding)) == positive;
    }
  }

  /** One of {@code < <= = >= >}, or its negation. A comparison with an undefined side is false. */
  record Comparison(String operator, Expression left, Expression right, boolean positive)
      implements Rigid {
    @Override
    public Formula negate() {
      return new Comparison(operator, left, right, !positive);
    }

    @Override
    public List<Term> terms() {
      return Stream.concat(left.terms().stream(), right.terms().stream()).toList();
    }

    @Override
    public boolean holds(Map<GroundAtom, Double> values, int[] binding) {
      double first = left.value(values, binding);
      double second = right.value(values, binding);
      return accepts(Sign.of(first - second, Math.max(Math.abs(first), Math.abs(second))));
    }

    /** Returns whether it holds when the left side less the right has this sign. */
    public boolean accepts(Sign sign) {
      boolean result =
          switch (sign) {
            case NEGATIVE -> operator.contains("<");
            case ZERO -> operator.contains("=");
            case POSITIVE -> operator.contains(">");
            case UNDEFINED -> false;
          };
      return result == positive;
    }
  }

  /** A comparison that reads a function which actions change. */
  record FluentComparison(Comparison test) implements Formula {
    @Override
    public Formula negate() {
      return new FluentComparison((Comparison) test.negate());
    }
  }

  /** Holds when every part does. */
  record And(List<Formula> parts) implements Formula {
    // Written out, because Java links a record's own at first use, which slows a cold start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof And that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
      return parts.hashCode();
    }

    @Override
    public Formula negate() {
      return or(parts.stream().map(Formula::negate).toList());
    }

    @Override
    public List<Formula> conjuncts() {
      return parts;
    }
  }

  /** Holds when some part does. */
  record Or(List<Formula> parts) implements Formula {
    @Override
    public Formula negate() {
      return and(parts.stream().map(Formula::negate).toList());
    }
  }

  /** Holds when the body does for every binding or, if not {@code universal}, for some. */
  record Quantified(boolean universal, List<Variable> variables, Formula body) implements Formula {
    @Override
    public Formula negate() {
      return new Quantified(!universal, variables, body.negate());
    }

    @Override
    public List<Formula> parts() {
      return List.of(body);
    }
  }
}
