package dev.replan.pddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random lifted task that uses the whole language, over three objects. */
final class RandomPddl {
  static final List<String> OBJECTS = List.of("a", "b", "c");
  static final int ACTIONS = 4;

  private static final List<String> TYPES =
      List.of("object", "low", "high", "(either low odd)", "object", "high", "empty");

  /** A predicate's name ends in its arity. No effect changes the static ones. */
  private static final List<String> FLUENT = List.of("f0", "f1", "g1", "f2");

  private static final List<String> BASIC = List.of("f0", "f1", "g1", "f2", "s1", "s2");
  private static final List<String> ALL = List.of("f0", "f1", "g1", "f2", "s1", "s2", "d1", "e1");

  final String domain;
  final String problem;
  private final Random random;

  RandomPddl(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<String> x = List.of("?x");
    StringBuilder actions = new StringBuilder();
    for (int i = 0; i < ACTIONS; i++) {
      List<String> scope = List.of("?x", "?y");
      actions.append(
          "(:action act%s :parameters (?x - %s ?y) :precondition %s :effect (and %s))\n"
              .formatted(
                  i, pick(TYPES), condition(2, scope, ALL), some(3, () -> effect(2, scope))));
    }
    domain =
        """
        (define (domain random) (:types low high empty - object odd - high) (:constants a - low)
        (:predicates (f0) (f1 ?x) (g1 ?x) (f2 ?x ?y) (s1 ?x) (s2 ?x ?y) (d1 ?x) (e1 ?x))
        (:functions (total-cost) (price ?x))
        (:derived (d1 ?x) %s) (:derived (d1 ?x - high) (exists (?z) (and (d1 ?z) (f2 ?z ?x))))
        (:derived (e1 ?x) (and (not (d1 ?x)) %s))
        %s)"""
            .formatted(condition(1, x, BASIC), condition(1, x, BASIC), actions);
    problem =
        """
        (define (problem random) (:domain random) (:objects b - high c - odd)
        (:init (= (price a) 2) (= (price b) 5) %s) (:goal %s) (:metric minimize (total-cost)))"""
            .formatted(some(12, () -> atom(List.of(), BASIC)), condition(2, List.of(), ALL));
  }

  private String condition(int depth, List<String> scope, List<String> predicates) {
    Supplier<String> part = () -> condition(depth - 1, scope, predicates);
    return switch (depth == 0 ? 7 + random.nextInt(7) : random.nextInt(9)) {
      case 0, 1 -> "(and " + some(3, part) + ")";
      case 2 -> "(or " + some(3, part) + ")";
      case 3 -> "(imply " + part.get() + " " + part.get() + ")";
      case 4 -> "(not " + part.get() + ")";
      case 5, 6 ->
          "(%s (?v - %s) %s)"
              .formatted(
                  pick(List.of("forall", "exists")),
                  pick(TYPES),
                  condition(depth - 1, with(scope, "?v"), predicates));
      case 12 -> "(= " + term(scope) + " " + term(scope) + ")";
      case 13, 11 -> "(not " + atom(scope, predicates) + ")";
      default -> atom(scope, predicates);
    };
  }

  private String effect(int depth, List<String> scope) {
    return switch (random.nextInt(depth == 0 ? 6 : 10)) {
      case 0, 1, 2 -> atom(scope, FLUENT);
      case 3, 4 -> "(not " + atom(scope, FLUENT) + ")";
      case 5 -> "(increase (total-cost) " + pick(List.of("3", "(price " + term(scope) + ")")) + ")";
      case 6, 7 -> "(when " + condition(1, scope, ALL) + " " + effect(depth - 1, scope) + ")";
      case 8 -> "(and " + some(2, () -> effect(depth - 1, scope)) + ")";
      default -> "(forall (?w - " + pick(TYPES) + ") " + effect(depth - 1, with(scope, "?w")) + ")";
    };
  }

  private String atom(List<String> scope, List<String> predicates) {
    String name = pick(predicates);
    Stream<String> terms = Stream.generate(() -> term(scope)).limit(name.charAt(1) - '0');
    return "(" + name + " " + terms.collect(Collectors.joining(" ")) + ")";
  }

  private String term(List<String> scope) {
    return scope.isEmpty() || random.nextInt(6) == 0 ? pick(OBJECTS) : pick(scope);
  }

  private String some(int most, Supplier<String> item) {
    return Stream.generate(item).limit(1 + random.nextInt(most)).collect(Collectors.joining(" "));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> with(List<String> scope, String variable) {
    List<String> wider = new ArrayList<>(scope);
    wider.addAll(List.of(variable, variable));
    return wider;
  }
}
