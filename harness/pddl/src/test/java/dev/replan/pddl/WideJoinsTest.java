package dev.replan.pddl;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An action with many parameters has dead ends to jump back from, which small ones lack. */
class WideJoinsTest {
  private static final int OBJECTS = 4;
  private static final int PARAMETERS = 5;
  private static final int PREDICATES = 3;

  private record Demand(String text, Predicate<int[]> holds) {}

  @Test
  void theGroundActionsAreThoseThatTryingEveryBindingFinds() {
    int found = 0;
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      boolean[][][] atoms = new boolean[PREDICATES][OBJECTS][OBJECTS];
      StringBuilder init = new StringBuilder();
      for (int i = 0; i < 20; i++) {
        int predicate = random.nextInt(PREDICATES);
        int first = random.nextInt(OBJECTS);
        int second = random.nextInt(OBJECTS);
        atoms[predicate][first][second] = true;
        init.append("(p%d o%d o%d)".formatted(predicate, first, second));
      }
      List<Demand> demands = Stream.generate(() -> demand(random, atoms)).limit(5).toList();
      String domain =
          """
          (define (domain d) (:predicates (p0 ?a ?b) (p1 ?a ?b) (p2 ?a ?b) (done))
            (:action act :parameters (?x0 ?x1 ?x2 ?x3 ?x4) :precondition (and %s) :effect (done)))"""
              .formatted(demands.stream().map(Demand::text).collect(joining()));
      String problem =
          "(define (problem p) (:domain d) (:objects o0 o1 o2 o3) (:init %s) (:goal (done)))"
              .formatted(init);

      List<Action> ground = Pddl.ground(Pddl.read(domain, problem)).task().actions();

      assertThat(ground.stream().map(Action::name).toList())
          .as("%s%n%s", domain, problem)
          .isEqualTo(tryEveryBinding(demands));
      found += ground.isEmpty() ? 0 : 1;
    }
    assertThat(found).isGreaterThan(100);
  }

  private static Demand demand(Random random, boolean[][][] atoms) {
    int a = random.nextInt(PARAMETERS);
    int b = random.nextInt(PARAMETERS);
    int p = random.nextInt(PREDICATES);
    return switch (random.nextInt(9)) {
      case 0 -> new Demand("(= ?x%d ?x%d)".formatted(a, b), x -> x[a] == x[b]);
      case 1 -> {
        Demand part = demand(random, atoms);
        yield new Demand("(not " + part.text + ")", part.holds.negate());
      }
      case 2 -> {
        Demand one = demand(random, atoms);
        Demand other = demand(random, atoms);
        yield new Demand("(or " + one.text + other.text + ")", one.holds.or(other.holds));
      }
      default -> new Demand("(p%d ?x%d ?x%d)".formatted(p, a, b), x -> atoms[p][x[a]][x[b]]);
    };
  }

  private static List<String> tryEveryBinding(List<Demand> demands) {
    List<String> names = new ArrayList<>();
    for (int number = 0; number < Math.pow(OBJECTS, PARAMETERS); number++) {
      int[] binding = new int[PARAMETERS];
      for (int i = PARAMETERS - 1, rest = number; i >= 0; i--, rest /= OBJECTS) {
        binding[i] = rest % OBJECTS;
      }
      if (demands.stream().allMatch(demand -> demand.holds.test(binding))) {
        names.add(IntStream.of(binding).mapToObj(o -> " o" + o).collect(joining("", "act", "")));
      }
    }
    return names;
  }
}
