package dev.replan.adapters.internal.pddl4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.adapters.internal.SmallTasks;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class Pddl4jPlannersTest {
  static List<Planner> planners() {
    return List.of(new Pddl4jFf(), new Pddl4jHsp());
  }

  @ParameterizedTest
  @MethodSource("planners")
  void agreesWithBreadthFirstSearchOnSeveralThreads(Planner planner) {
    LongStream.range(0, 300)
        .parallel()
        .mapToObj(SmallTasks::random)
        .forEach(
            task -> {
              Solver solver = planner.prepare(task);
              State state = task.initial();
              for (Action jump : task.actions().subList(0, 3)) {
                SmallTasks.assertRight(solver.solve(state, Budget.unlimited()), task, state);
                state = task.apply(jump, state);
              }
            });
  }

  @Test
  void theRandomTasksAreOfBothKinds() {
    long solvable =
        LongStream.range(0, 300)
            .mapToObj(SmallTasks::random)
            .filter(task -> SmallTasks.shortest(task, task.initial()).isPresent())
            .count();
    assertThat(solvable).isBetween(60L, 240L);
  }

  @ParameterizedTest
  @MethodSource("planners")
  void aLimitIsNeverTakenForUnsolvable(Planner planner) {
    Task task = SmallTasks.corridor(50);
    Solver solver = planner.prepare(task);
    Budget all = Budget.unlimited();
    assertThat(limit(solver.solve(task.initial(), all.withEvaluations(7))))
        .isEqualTo(Limit.EVALUATIONS);
    assertThat(limit(solver.solve(task.initial(), all.withTime(Duration.ZERO))))
        .isEqualTo(Limit.TIME);
    assertThat(limit(solver.solve(task.initial(), all.withMemory(1000)))).isEqualTo(Limit.MEMORY);
    Thread.currentThread().interrupt();
    Answer interrupted = solver.solve(task.initial(), all);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(limit(interrupted)).isEqualTo(Limit.INTERRUPTED);
    assertThat(solver.solve(task.initial(), all).effort().evaluations()).isEqualTo(50);
  }

  @ParameterizedTest
  @MethodSource("planners")
  void refusesConditionalEffectsByName(Planner planner) {
    TaskBuilder builder = Task.builder("lamp");
    BoolFact power = builder.bool("power");
    BoolFact lit = builder.bool("lit");
    builder.action("switch").causes(lit.set(true).when(power.isTrue()));
    Task task = builder.goal(lit.isTrue()).build();
    assertThat(planner.prepare(task).solve(task.initial(), Budget.unlimited()))
        .isInstanceOfSatisfying(
            Answer.Failed.class, failed -> assertThat(failed.reason()).contains(":conditional"));
  }

  @Test
  void takesAnotherHeuristic() {
    Planner planner = new Pddl4jHsp().configure(Map.of("heuristic", "max"));
    for (int seed = 0; seed < 40; seed++) {
      Task task = SmallTasks.random(seed);
      Answer answer = planner.prepare(task).solve(task.initial(), Budget.unlimited());
      SmallTasks.assertRight(answer, task, task.initial());
    }
  }

  private static Limit limit(Answer answer) {
    return ((Answer.GaveUp) answer).limit();
  }
}
