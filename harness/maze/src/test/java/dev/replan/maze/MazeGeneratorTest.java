package dev.replan.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Task;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MazeGeneratorTest {
  @Test
  void anyRectangleIsSolvableAndHasTheButtonsAskedFor() {
    Random random = new Random(1);
    for (int seed = 0; seed < 300; seed++) {
      Grid grid = new Grid(1 + random.nextInt(6), 2 + random.nextInt(4));
      int buttons = 1 + random.nextInt(2 * grid.corridors());
      String recipe = "{size: " + grid + ", buttons: " + buttons + ", seed: " + seed + "}";
      Maze maze = Mazes.generate(recipe).get(0);
      Task task = Mazes.world(maze).task();

      Answer answer = Mazes.planner("goap").prepare(task).solve(task.initial(), Budget.unlimited());

      assertThat(answer).as(recipe).isInstanceOf(Answer.Solved.class);
      assertThat(((Answer.Solved) answer).plan().findFlaw(task, task.initial())).isEmpty();
      assertThat(maze.buttons()).as(recipe).hasSize(buttons);
      assertThat(maze.open()).isEmpty();
      assertThat(Mazes.parse(MazeFile.write(maze))).as(recipe).isEqualTo(maze);
    }
  }

  @Test
  void seedDecidesTheMaps() {
    String recipe = "{size: 6x4, count: 3, seed: 5}";

    assertThat(Mazes.generate(recipe))
        .isEqualTo(Mazes.generate(recipe))
        .doesNotHaveDuplicates()
        .doesNotContainAnyElementsOf(Mazes.generate(recipe.replace('5', '6')));
  }
}
