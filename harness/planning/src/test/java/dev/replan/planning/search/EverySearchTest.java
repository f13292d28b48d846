package dev.replan.planning.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.engine.Slice;
import dev.replan.planning.search.engine.WorkspacePool;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.search.greedy.Repertoire;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each search that the planners are made of, by itself, against Dijkstra on seeded random tasks.
 */
class EverySearchTest {
  private static final int TASKS = Integer.getInteger("replan.randomTasks", 250);

  enum Kind {
    CAREFUL(Repertoire::careful),
    BOLD(Repertoire::bold),
    ALTERNATING(Repertoire::alternating),
    WIDTH(Repertoire::width),
    PROBE(Repertoire::probe);

    @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
    private final BiFunction<Repertoire, long[], Algorithm> maker;

    Kind(BiFunction<Repertoire, long[], Algorithm> maker) {
      this.maker = maker;
    }

    Resumable on(Task task) {
      Meter meter = new Meter();
      Repertoire searches = new Repertoire(CompiledTask.of(task), meter);
      return new SearchRun(task, searches.space(), meter, start -> maker.apply(searches, start));
    }
  }

  private static Task task(int seed) {
    return seed % 3 == 0 ? RandomTasks.strips(seed) : RandomTasks.mixed(seed);
  }

  /** Runs for up to {@code total} evaluations, in slices of {@code each}. */
  private static Answer run(Resumable search, State from, long total, long each) {
    Slice slice = new Slice();
    search.start(from);
    Answer answer;
    long left = total;
    do {
      answer = search.resume(slice.open(Budget.unlimited().withEvaluations(Math.min(each, left))));
      left -= slice.spent();
    } while (Slice.isPause(answer) && left > 0);
    return answer;
  }

  @ParameterizedTest
  @EnumSource
  void findsAPlanJustWhereThereIsOneHoweverItIsSliced(Kind kind) {
    // The probe is incomplete, and would never end.
    long limit = kind == Kind.PROBE ? 60 : Long.MAX_VALUE;
    int solvable = 0;
    int solved = 0;
    for (int seed = 0; seed < TASKS; seed++) {
      Task task = task(seed);
      Resumable search = kind.on(task);
      State from = RandomTasks.disturb(task, task.initial(), new SplittableRandom(seed));
      Answer answer = run(search, from, limit, limit);
      boolean hasPlan = Dijkstra.cheapest(task, from).isPresent();
      solvable += hasPlan ? 1 : 0;
      if (answer instanceof Answer.Solved found) {
        assertThat(found.plan().findFlaw(task, from)).as(task.name()).isEmpty();
        solved++;
      } else if (kind != Kind.PROBE || answer instanceof Answer.Unsolvable) {
        assertThat(answer).as(task.name()).isInstanceOf(Answer.Unsolvable.class);
        assertThat(hasPlan).as(task.name()).isFalse();
      }
      assertThat(run(search, from, limit, 1)).as(task.name()).isEqualTo(answer);
    }
    assertThat(solvable).isBetween(TASKS / 4, TASKS - 10);
    assertThat(solved).isGreaterThan(solvable * 9 / 10);
  }

  @Test
  void anytimePlansGetCheaperUntilOneCostsWhatDijkstrasDoes() {
    int improved = 0;
    for (int seed = 0; seed < 2 * TASKS; seed++) {
      Task task = task(seed);
      List<Plan> plans = new ArrayList<>();
      AtomicBoolean proved = new AtomicBoolean();
      Solver solver = new Anytime(plans::add, () -> proved.set(true)).prepare(task);
      Answer answer = solver.solve(task.initial(), Budget.unlimited());
      OptionalDouble least = Dijkstra.cheapest(task, task.initial());
      assertThat(proved.get()).as(task.name()).isEqualTo(least.isPresent());
      if (least.isPresent()) {
        assertThat(plans).allMatch(plan -> plan.findFlaw(task, task.initial()).isEmpty());
        List<Double> costs = plans.stream().map(plan -> plan.cost(task, task.initial())).toList();
        assertThat(costs).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(costs.get(costs.size() - 1)).isCloseTo(least.getAsDouble(), within(1e-9));
        assertThat(((Answer.Solved) answer).plan()).isEqualTo(plans.get(plans.size() - 1));
        improved += plans.size() > 1 ? 1 : 0;
      }
    }
    assertThat(improved).isGreaterThan(10);
  }

  /** Only one of the 65,536 settings of its levers is right, and no heuristic can see which. */
  private static Task lock() {
    TaskBuilder builder = Task.builder("lock");
    List<BoolFact> levers = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      BoolFact lever = builder.bool("lever " + i);
      builder.action("pull " + i).causes(lever.set(true)).cost(1 + i % 3);
      levers.add(lever);
    }
    Predicate<StateView> opens =
        state -> IntStream.range(0, 16).allMatch(i -> state.get(levers.get(i)) == (i % 4 == 1));
    return builder.goal(Condition.named("opens", opens)).build();
  }

  static List<PausingPlanner> planners() {
    return List.of(new GoapPlanner(), new GoapPlanner().forOneCall(), new OptimalPlanner());
  }

  @ParameterizedTest
  @MethodSource("planners")
  void searchesThatTakeTurnsEndAlikeHoweverTheyAreSliced(PausingPlanner planner) {
    Task task = lock();
    Resumable search = planner.newSearch(task);
    Answer whole = run(search, task.initial(), Long.MAX_VALUE, Long.MAX_VALUE);

    assertThat(((Answer.Solved) whole).plan().length()).isEqualTo(4);
    assertThat(whole.effort().evaluations()).isGreaterThan(1000);
    assertThat(run(search, task.initial(), Long.MAX_VALUE, 7)).isEqualTo(whole);
  }

  @Test
  void aSearchThatMeetsItsLimitWhileImprovingAnswersWithItsPlan() {
    Task task = lock();
    long first =
        new GoapPlanner()
            .prepare(task)
            .solve(task.initial(), Budget.unlimited())
            .effort()
            .evaluations();
    AtomicBoolean proved = new AtomicBoolean();
    Solver solver = new Anytime(plan -> {}, () -> proved.set(true)).prepare(task);

    Answer answer = solver.solve(task.initial(), Budget.unlimited().withEvaluations(first + 1));

    assertThat(((Answer.Solved) answer).plan().findFlaw(task, task.initial())).isEmpty();
    assertThat(proved).isFalse();
  }

  @Test
  void pausedSearchesOfDifferentTasksShareOnePool() {
    Slice slice = new Slice(new WorkspacePool(2, 1 << 20));
    Budget two = Budget.unlimited().withEvaluations(2);
    Deque<Runnable> crowd = new ArrayDeque<>();
    for (int seed = 0; seed < 60; seed++) {
      Task task = task(seed);
      Resumable search = planners().get(seed % 3).newSearch(task);
      Answer alone = run(search, task.initial(), Long.MAX_VALUE, Long.MAX_VALUE);
      search.start(task.initial());
      crowd.add(
          new Runnable() {
            @Override
            public void run() {
              Answer answer = search.resume(slice.open(two));
              if (Slice.isPause(answer)) {
                crowd.addLast(this);
              } else {
                assertThat(answer).as(task.name()).isEqualTo(alone);
              }
            }
          });
    }
    while (!crowd.isEmpty()) {
      crowd.removeFirst().run();
    }
  }
}
