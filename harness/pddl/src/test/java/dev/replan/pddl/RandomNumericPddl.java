package dev.replan.pddl;

import java.util.List;
import java.util.Random;

/** A random task over a few flags and real values, most of which its actions keep within bounds. */
final class RandomNumericPddl {
  static final int ACTIONS = 5;

  private static final List<String> FLUENTS = List.of("(x)", "(x)", "(y)", "(y)", "(v a)", "(v b)");
  private static final List<String> NUMBERS =
      List.of("0", "1", "1", "2", "0.1", "0.2", "0.3", "-1", "0.5", "(k)");
  private static final List<String> METRICS =
      List.of(
          "",
          "(:metric minimize (spent))",
          "(:metric minimize (+ (* 2 (total-time)) (/ (spent) 4)))",
          "(:metric maximize (- 9 (spent)))",
          "(:metric minimize (+ (spent) (x)))");

  final String domain;
  final String problem;

  private final Random random;

  RandomNumericPddl(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    StringBuilder actions = new StringBuilder();
    for (int i = 0; i < ACTIONS; i++) {
      String cost = pick(List.of("1", "0.1", "0", "3", "(+ (y) 1)"));
      actions.append(
          "(:action act%s :precondition (and (<= -1 (x)) (<= (x) 1) (<= -1 (y)) (<= (y) 1) (not (> (v a) 1)) (not (< (v a) -1)) %s) :effect (and %s %s (increase (spent) %s)))\n"
              .formatted(i, random.nextBoolean() ? condition(1) : "", effect(1), effect(1), cost));
    }
    domain =
        "(define (domain random) (:constants a b) (:predicates (p) (q) (d)) (:functions (x) (y) (v ?o) (k) (spent)) (:derived (d) %s) %s)"
            .formatted(comparison(), actions);
    String metric = pick(METRICS);

    problem =
        "(define (problem random) (:domain random) (:init (= (x) 0) (= (y) 0.1) (= (k) 0.7) (= (v a) 1) %s) (:goal (and %s %s)) %s)"
            .formatted(
                random.nextInt(3) > 0 ? "(= (v b) 0)" : "", condition(1), comparison(), metric);
  }

  private String condition(int depth) {
    return switch (depth == 0 ? 4 + random.nextInt(4) : random.nextInt(8)) {
      case 0 -> "(or " + condition(depth - 1) + " " + condition(depth - 1) + ")";
      case 1, 2 -> "(not " + condition(depth - 1) + ")";
      case 3 ->
          "(%s (?o) (>= (v ?o) %s))".formatted(pick(List.of("forall", "exists")), pick(NUMBERS));
      case 4 -> pick(List.of("(p)", "(q)", "(d)"));
      default -> comparison();
    };
  }

  private String comparison() {
    return "(%s %s %s)"
        .formatted(pick(List.of("<", "<=", "=", ">=", ">")), pick(FLUENTS), amount());
  }

  private String amount() {
    return switch (random.nextInt(9)) {
      case 0 -> pick(FLUENTS);
      case 1 -> "(- " + pick(NUMBERS) + " " + pick(FLUENTS) + ")";
      case 2 -> "(* " + pick(List.of("0", "2", "-1")) + " " + pick(FLUENTS) + ")";
      default -> pick(NUMBERS);
    };
  }

  private String effect(int depth) {
    return switch (random.nextInt(depth == 0 ? 9 : 12)) {
      case 0, 1 -> pick(List.of("(p)", "(q)", "(not (p))", "(not (q))"));
      case 2 ->
          pick(List.of("(scale-up %s 2)", "(scale-down %s -1)", "(scale-down %s 0.5)"))
              .formatted(pick(FLUENTS));
      case 9, 10 -> "(when " + condition(1) + " " + effect(0) + ")";
      case 11 ->
          "(forall (?o) (%s %s (v ?o)))"
              .formatted(pick(List.of("increase", "assign")), pick(FLUENTS));
      default ->
          "(%s %s %s)"
              .formatted(
                  pick(List.of("increase", "increase", "decrease", "assign")),
                  pick(FLUENTS),
                  amount());
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
