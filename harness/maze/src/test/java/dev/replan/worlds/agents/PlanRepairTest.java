package dev.replan.worlds.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.maze.Mazes;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import org.junit.jupiter.api.Test;

class PlanRepairTest {
  @Test
  void mendedPlansAreValidAndSoundOnesAreKept() {
    int mended = 0;
    int givenUp = 0;
    for (Maze maze : Mazes.generate("{size: 5x5, count: 20, seed: 3}")) {
      World world = Mazes.world(maze);
      Task task = world.task();
      PlanRepair repair = new PlanRepair(task);
      for (long seed = 0; seed < 10; seed++) {
        Simulation simulation = world.start(new Interference(1, 0.2, 0.5), seed);
        for (int change = 0; change < 10; change++) {
          simulation.change();
        }
        State before = simulation.state().snapshot();
        simulation.change();
        State after = simulation.state().snapshot();
        Budget budget = Budget.unlimited().withEvaluations(500);
        if (Mazes.planner("goap").prepare(task).solve(before, budget)
            instanceof Answer.Solved first) {
          Plan plan = first.plan();
          assertThat(((Answer.Solved) repair.mend(plan.steps(), before)).plan()).isEqualTo(plan);

          Answer answer = repair.mend(plan.steps(), after);

          assertThat(answer.effort().evaluations())
              .isLessThanOrEqualTo(PlanRepair.MOST_EVALUATIONS);
          if (answer instanceof Answer.Solved solved) {
            assertThat(solved.plan().findFlaw(task, after)).isEmpty();
            mended += plan.findFlaw(task, after).isPresent() ? 1 : 0;
          } else {
            givenUp++;
          }
        }
      }
    }
    assertThat(mended).isGreaterThan(5);
    assertThat(givenUp).isPositive();
  }
}
