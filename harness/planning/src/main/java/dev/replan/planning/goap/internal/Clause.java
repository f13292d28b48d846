package dev.replan.planning.goap.internal;

import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.search.space.Bounds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One way for a condition to hold: bounds on distinct facts, and procedural conditions. */
record Clause(List<Bounds> bounds, List<Condition> code) {
  static final int MAX_ALTERNATIVES = 256;

  /** Returns the disjunctive normal form of a condition, which {@code user} names in an error. */
  static List<Clause> alternatives(Condition condition, String user) {
    if (condition instanceof Comparison test) {
      return Bounds.of(test).stream().map(run -> new Clause(List.of(run), List.of())).toList();
    }
    if (condition instanceof Condition.Any any) {
      return limited(any.parts().stream().flatMap(part -> alternatives(part, user).stream()), user);
    }
    if (condition instanceof Condition.All all) {
      List<Clause> product = List.of(new Clause(List.of(), List.of()));
      for (Condition part : all.parts()) {
        List<Clause> options = alternatives(part, user);
        product = limited(product.stream().flatMap(clause -> clause.andAny(options)), user);
      }
      return product;
    }
    return List.of(new Clause(List.of(), List.of(condition)));
  }

  /** Returns the conjunctions of this clause with each option that it does not contradict. */
  Stream<Clause> andAny(List<Clause> options) {
    return options.stream().flatMap(option -> and(option).stream());
  }

  private Optional<Clause> and(Clause other) {
    Map<Fact, Bounds> merged = new LinkedHashMap<>();
    bounds.forEach(range -> merged.put(range.fact(), range));
    other.bounds.forEach(range -> merged.merge(range.fact(), range, Bounds::intersect));
    List<Condition> both = new ArrayList<>(code);
    both.addAll(other.code);
    return merged.values().stream().anyMatch(Bounds::isEmpty)
        ? Optional.empty()
        : Optional.of(new Clause(List.copyOf(merged.values()), both));
  }

  private static List<Clause> limited(Stream<Clause> clauses, String user) {
    List<Clause> list = clauses.distinct().limit(MAX_ALTERNATIVES + 1).toList();
    if (list.size() > MAX_ALTERNATIVES) {
      throw Regressions.refusal(
          "disjunctive conditions with more than " + MAX_ALTERNATIVES + " alternatives", user);
    }
    return list;
  }
}
