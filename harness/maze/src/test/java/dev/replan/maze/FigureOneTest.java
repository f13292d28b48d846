package dev.replan.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FigureOneTest {
  private static final List<String> PAPER_SOLUTION =
      List.of(
          "push a1 east",
          "move a1 b1",
          "push b1 west",
          "move b1 a1",
          "move a1 a2",
          "push a2 north",
          "move a2 a1",
          "move a1 b1",
          "move b1 c1",
          "push c1 west",
          "move c1 b1",
          "move b1 b2",
          "move b2 c2");

  private final Task task = Mazes.figure1().task();

  @ParameterizedTest
  @ValueSource(strings = {"goap", "goap-optimal"})
  void shortestSolutionIsThePapers(String planner) {
    Answer answer = Mazes.planner(planner).prepare(task).solve(task.initial(), Budget.unlimited());

    assertThat(((Answer.Solved) answer).plan().steps()).map(Action::name).isEqualTo(PAPER_SOLUTION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"goap", "goap-optimal"})
  void deadEndIsProvedUnsolvable(String planner) {
    State state = task.initial();
    for (String step : PAPER_SOLUTION.subList(0, 5)) {
      state = task.apply(action(step), state);
    }
    state = task.apply(action("push a2 east"), state);

    assertThat(Mazes.planner(planner).prepare(task).solve(state, Budget.unlimited()))
        .isInstanceOf(Answer.Unsolvable.class);
  }

  private Action action(String name) {
    return task.actions().stream().filter(a -> a.name().equals(name)).findFirst().orElseThrow();
  }
}
