package dev.replan.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.OptimalPlanner;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MazePlansTest {
  @Test
  void goapNeedsFewEvaluationsAndNoMoreStepsThanFf() throws IOException {
    List<PddlMazes.Entry> mazes = PddlMazes.list();
    int steps = 0;
    for (PddlMazes.Entry maze : mazes) {
      Call call = PddlMazes.callFromStart(maze.name());
      steps += solve(call.solver(), call.task(), 50).length();
    }
    assertThat(mazes).hasSize(12);
    assertThat(steps).isLessThanOrEqualTo(mazes.stream().mapToInt(PddlMazes.Entry::ff).sum());
  }

  /** A probe that changes its mind takes dozens, and its wandering plans lose episodes. */
  @Test
  void goapCrossesLargeMazesInAHandfulOfEvaluations() {
    List<Call> calls = MazeEpisodes.sampleCalls(30, true, 40);
    long evaluations = calls.stream().mapToLong(call -> call.run().effort().evaluations()).sum();
    assertThat(calls).hasSize(40);
    assertThat(evaluations).isLessThan(10L * calls.size());
  }

  @Test
  void goapOptimalFindsTheShortestPlans() throws IOException {
    for (PddlMazes.Entry maze : PddlMazes.list()) {
      if (maze.name().matches("(5x5|7x7|10x10)-.*|13x13-b26")) {
        Task task = PddlMazes.callFromStart(maze.name()).task();
        Plan plan = solve(new OptimalPlanner().prepare(task), task, 50_000);
        assertThat(plan.length()).as(maze.name()).isEqualTo(maze.shortest());
      }
    }
  }

  @Test
  void theMidEpisodeSampleIsRepeatable() {
    for (boolean withPlan : new boolean[] {true, false}) {
      List<Call> sample = MazeEpisodes.sampleCalls(7, withPlan, 20);
      assertThat(sample).hasSize(20);
      assertThat(MazeEpisodes.sampleCalls(7, withPlan, 20).stream().map(Call::from))
          .containsExactlyElementsOf(sample.stream().map(Call::from).toList());
    }
    assertThat(MazeEpisodes.on(5)).hasSize(MazeEpisodes.COUNT);
  }

  private static Plan solve(Solver solver, Task task, int evaluations) {
    Answer answer = solver.solve(task.initial(), Budget.unlimited().withEvaluations(evaluations));
    assertThat(answer).isInstanceOf(Answer.Solved.class);
    Plan plan = ((Answer.Solved) answer).plan();
    assertThat(plan.findFlaw(task, task.initial())).isEmpty();
    return plan;
  }
}
