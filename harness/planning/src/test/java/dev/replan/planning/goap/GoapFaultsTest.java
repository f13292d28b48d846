package dev.replan.planning.goap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.testing.Cake;
import dev.replan.planning.testing.Dijkstra;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The faults that users of other GOAP libraries report about their searches. */
class GoapFaultsTest {
  private final TaskBuilder domain = Task.domain("test");

  private static double cost(Direction direction, Task task) {
    return direction.plan(task).cost(task, task.initial());
  }

  @ParameterizedTest
  @EnumSource
  void countingUnmetGoalsWouldOverestimate(Direction direction) {
    BoolFact kit = domain.bool("kit");
    List<BoolFact> parts = domain.bools("part", IntStream.range(0, 14).boxed().toList()).all();
    parts.forEach(part -> domain.action("make " + part).causes(part.set(true)));
    domain.action("fetch kit").causes(kit.set(true)).cost(2);
    domain
        .action("unpack")
        .requires(kit.isTrue())
        .causes(parts.stream().map(part -> part.set(true)).toList());
    Task task = domain.goal(Condition.all(parts.stream().map(BoolFact::isTrue).toList())).build();
    assertThat(cost(direction, task))
        .isEqualTo(3)
        .isEqualTo(Dijkstra.cheapest(task, task.initial()).orElseThrow());
  }

  @ParameterizedTest
  @EnumSource
  void theOrderOfActionsNeverChangesTheCost(Direction direction) {
    for (int layout = 0; layout < 10; layout++) {
      Task first = shuffledRoads(layout, 0);
      double least = Dijkstra.cheapest(first, first.initial()).orElseThrow();
      for (int order = 0; order < 10; order++) {
        assertThat(cost(direction, shuffledRoads(layout, order))).isEqualTo(least);
      }
    }
  }

  private static Task shuffledRoads(int layout, int order) {
    TaskBuilder roads = Task.domain("roads");
    IntFact town = roads.counter("town", 0, 5);
    IntFact tokens = roads.counter("tokens", 0, 3);
    Random random = new Random(layout);
    List<Runnable> declarations = new ArrayList<>();
    for (int road = 0; road < 36; road++) {
      int from = road / 6;
      int to = road % 6;
      int cost = random.nextInt(20);
      int gain = from == to ? 1 : random.nextInt(3) - 1;
      declarations.add(
          () ->
              roads
                  .action("go " + from + " " + to)
                  .requires(town.is(from))
                  .causes(town.set(to), tokens.add(gain))
                  .cost(cost));
    }
    Collections.shuffle(declarations, new Random(order));
    declarations.forEach(Runnable::run);
    return roads.goal(town.is(5), tokens.atLeast(2)).build();
  }

  @ParameterizedTest
  @EnumSource
  void aClobberedGoalIsAchievedAgain(Direction direction) {
    BoolFact coin = domain.bool("coin");
    BoolFact bread = domain.bool("bread");
    domain.action("earn").causes(coin.set(true));
    domain.action("buy").requires(coin.isTrue()).causes(coin.set(false), bread.set(true));
    assertThat(direction.steps(domain.goal(coin.isTrue(), bread.isTrue()).build()))
        .containsExactly("earn", "buy", "earn");
  }

  @ParameterizedTest
  @EnumSource
  void anActionMayNeedTheOppositeOfItsEffect(Direction direction) {
    BoolFact lit = domain.bool("lit");
    domain.action("snuff").requires(lit.isTrue()).causes(lit.set(false));
    assertThat(direction.steps(domain.initially(lit.set(true)).goal(lit.isFalse()).build()))
        .containsExactly("snuff");
  }

  @ParameterizedTest
  @EnumSource
  void noPreconditionIsSkipped(Direction direction) {
    List<String> steps = direction.steps(new Cake().build());
    assertThat(steps).hasSize(7).startsWith("go to SHOP").endsWith("go to KITCHEN", "bake");
    assertThat(steps.subList(1, 5))
        .containsExactlyInAnyOrder("buy flour", "buy sugar", "buy egg", "buy egg");
  }

  @ParameterizedTest
  @EnumSource
  void anImpossibleGoalOverHugeCountersIsProvedSo(Direction direction) {
    IntFact wood = domain.counter("wood", 0, Integer.MAX_VALUE);
    IntFact nails = domain.counter("nails", 0, Integer.MAX_VALUE);
    domain.action("chop").causes(wood.add(1));
    domain.action("hammer").causes(nails.add(-1));
    Answer answer = direction.answer(domain.goal(wood.atLeast(5), nails.atLeast(1)).build());
    assertThat(((Answer.Unsolvable) answer).reason())
        .contains("nails >= 1, which nothing achieves");
  }

  /** Both counters stay even, which only an endless search would show. */
  private Task endless() {
    List<IntFact> counters = domain.counters("n", List.of(1, 2), -1_000_000, 1_000_000).all();
    for (IntFact counter : counters) {
      domain.action("raise " + counter).causes(counter.add(2));
      domain.action("lower " + counter).causes(counter.add(-2));
      domain.initially(counter.set(0));
    }
    return domain.goal(counters.get(0).is(1), counters.get(1).is(1)).build();
  }

  @ParameterizedTest
  @EnumSource
  void anEndlessSearchEndsUnderDefaultSettings(Direction direction) {
    assertThat(((Answer.GaveUp) direction.answer(endless())).limit()).isEqualTo(Limit.MEMORY);
  }

  @ParameterizedTest
  @EnumSource
  void aBudgetIsNeverPassedOffAsAnAnswer(Direction direction) {
    Task task = new Cake().build();
    Goap goap = direction.of(task);
    long needed = goap.plan(task.initial()).effort().evaluations();
    for (long allowed = 0; allowed < needed; allowed++) {
      Budget budget = Budget.unlimited().withEvaluations(allowed);
      assertThat(goap.newSearch().start(task.initial()).resume(budget)).isEmpty();
    }
    assertThat(goap.withStateLimit(3).plan(task.initial())).isInstanceOf(Answer.GaveUp.class);
  }

  @ParameterizedTest
  @EnumSource
  void timeMemoryAndInterruptionStopASearch(Direction direction) {
    Task task = endless();
    Search search = direction.of(task).newSearch().start(task.initial());
    assertThat(search.resume(Budget.unlimited().withTime(Duration.ZERO))).isEmpty();
    Answer full = search.resume(Budget.unlimited().withMemory(50_000)).orElseThrow();
    assertThat(((Answer.GaveUp) full).limit()).isEqualTo(Limit.MEMORY);
    assertThat(full.effort().evaluations()).isLessThan(10_000);
    Thread.currentThread().interrupt();
    Answer interrupted = search.plan(task.initial());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(((Answer.GaveUp) interrupted).limit()).isEqualTo(Limit.INTERRUPTED);
  }

  @ParameterizedTest
  @EnumSource
  void walkingAndAttackingShareATargetAndACost(Direction direction) {
    List<String> enemies = List.of("troll", "goblin", "rat");
    var distance = domain.counters("distance", enemies, 0, 50);
    var beside = domain.bools("beside", enemies);
    BoolFact victory = domain.bool("victory");
    List<Integer> fights = List.of(20, 4, 1);
    domain.actions(
        "walk to",
        enemies,
        (walk, enemy) ->
            walk.causes(beside.of(enemy).set(true))
                .cost(0, state -> state.get(distance.of(enemy)), distance.of(enemy)));
    domain.actions(
        "attack",
        enemies,
        (attack, enemy) ->
            attack
                .requires(beside.of(enemy).isTrue())
                .causes(victory.set(true))
                .cost(fights.get(enemies.indexOf(enemy))));
    domain.initially(
        distance.of("troll").set(1), distance.of("goblin").set(5), distance.of("rat").set(30));
    Task task = domain.goal(victory.isTrue()).build();
    // Neither the nearest enemy nor the weakest is the cheapest.
    assertThat(direction.plan(task).steps())
        .extracting(Action::name)
        .containsExactly("walk to goblin", "attack goblin");
    assertThat(cost(direction, task)).isEqualTo(9);
  }
}
