package dev.replan.planning.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.testing.Dijkstra;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tasks of one traveller, whose relaxed plans count detours. */
class JourneyTest {
  private static final int PLACES = 12;
  private static final int KEYS = 5;

  /** Roads that need up to two keys, and levers that give and take keys, some for another. */
  private static Task journey(SplittableRandom random) {
    TaskBuilder builder = Task.builder("journey");
    List<BoolFact> at = flags(builder, "at", PLACES);
    List<BoolFact> keys = flags(builder, "key", KEYS);
    for (int place = 1; place < PLACES; place++) {
      BoolFact near = at.get(Math.max(0, place - 1 - random.nextInt(3)));
      List<BoolFact> locks = random.ints(random.nextInt(3), 0, KEYS).mapToObj(keys::get).toList();
      for (ActionBuilder move : road(builder, near, at.get(place))) {
        locks.forEach(key -> move.requires(key.isTrue()).cost(1 + random.nextInt(3)));
      }
    }
    for (int lever = 0; lever < 3 * KEYS; lever++) {
      int key = lever % KEYS;
      ActionBuilder pull =
          builder
              .action("pull " + lever)
              .requires(at.get(random.nextInt(PLACES / 2)).isTrue())
              .causes(
                  keys.get(key).set(true), keys.get((key + 1) % KEYS).set(random.nextBoolean()));
      if (random.nextInt(4) == 0) {
        pull.requires(keys.get((key + 2) % KEYS).is(random.nextBoolean()));
      }
    }
    return builder.initially(at.get(0).set(true)).goal(at.get(PLACES - 1).isTrue()).build();
  }

  private static List<BoolFact> flags(TaskBuilder builder, String name, int count) {
    return IntStream.range(0, count).mapToObj(i -> builder.bool(name + i)).toList();
  }

  private static List<ActionBuilder> road(TaskBuilder builder, BoolFact one, BoolFact other) {
    return List.of(move(builder, one, other), move(builder, other, one));
  }

  private static ActionBuilder move(TaskBuilder builder, BoolFact from, BoolFact to) {
    return builder
        .action("move " + from + " " + to)
        .requires(from.isTrue())
        .causes(from.set(false), to.set(true));
  }

  private static double estimate(Task task, Settling settling) {
    long[] state = new long[task.initial().wordCount()];
    task.initial().copyWords(state, 0);
    int[] weights = Weights.uniform(task.actions().size());
    return new RelaxedPlan(CompiledTask.of(task).relaxation(), weights, settling, new Meter())
        .estimate(state);
  }

  private static Answer solve(Task task) {
    return new GoapPlanner().prepare(task).solve(task.initial(), Budget.unlimited());
  }

  @Test
  void goapAgreesWithDijkstraAndComesCloseToItsCosts() {
    int solved = 0;
    double costs = 0;
    double leastCosts = 0;
    for (int seed = 0; seed < 300; seed++) {
      Task task = journey(new SplittableRandom(seed));
      assertThat(CompiledTask.of(task).relaxation().isJourney()).isTrue();
      assertThat(Double.isFinite(estimate(task, Settling.BY_DETOURS)))
          .isEqualTo(Double.isFinite(estimate(task, Settling.CHEAPEST_EARLY)));

      var least = Dijkstra.cheapest(task, task.initial());
      Answer answer = solve(task);
      assertThat(answer)
          .isInstanceOf(least.isPresent() ? Answer.Solved.class : Answer.Unsolvable.class);
      if (answer instanceof Answer.Solved found) {
        assertThat(found.plan().findFlaw(task, task.initial())).isEmpty();
        costs += found.plan().cost(task, task.initial());
        leastCosts += least.orElseThrow();
        solved++;
      }
    }
    assertThat(solved).isBetween(50, 250);
    assertThat(costs).isBetween(leastCosts, 1.1 * leastCosts);
  }

  /** Either of two keys will do: one 70 steps along the way, and one 5 steps off its start. */
  @Test
  void aKeyOnTheWayBeatsANearerOneOffIt() {
    TaskBuilder builder = Task.builder("corridor");
    BoolFact key = builder.bool("key");
    BoolFact out = builder.bool("out");
    List<BoolFact> way = flags(builder, "way", 71);
    List<BoolFact> aside = flags(builder, "aside", 5);
    BoolFact open = builder.bool("open");
    for (List<BoolFact> row : List.of(way, aside)) {
      IntStream.range(1, row.size()).forEach(i -> road(builder, row.get(i - 1), row.get(i)));
    }
    road(builder, way.get(0), aside.get(0));
    builder.action("take near").requires(aside.get(4).isTrue()).causes(key.set(true));
    builder.action("take far").requires(way.get(70).isTrue()).causes(open.set(true));
    for (BoolFact means : List.of(key, open)) {
      builder
          .action("leave with " + means)
          .requires(way.get(70).isTrue(), means.isTrue())
          .causes(out.set(true));
    }
    Task task = builder.initially(way.get(0).set(true)).goal(out.isTrue()).build();

    assertThat(estimate(task, Settling.CHEAPEST_EARLY)).isEqualTo(77);
    assertThat(estimate(task, Settling.BY_DETOURS)).isEqualTo(72);
    Plan plan = ((Answer.Solved) solve(task)).plan();
    assertThat(plan.steps()).extracting(Action::name).hasSize(72).contains("take far");
  }

  @Test
  void twoTravellersInOneActionMakeNoJourney() {
    TaskBuilder builder = Task.builder("meeting");
    List<BoolFact> first = flags(builder, "first", 2);
    List<BoolFact> second = flags(builder, "second", 2);
    road(builder, first.get(0), first.get(1));
    move(builder, second.get(0), second.get(1)).requires(first.get(1).isTrue());
    Task task = builder.goal(second.get(1).isTrue()).build();

    assertThat(CompiledTask.of(task).relaxation().isJourney()).isFalse();
  }
}
