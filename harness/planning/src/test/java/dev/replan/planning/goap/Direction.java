package dev.replan.planning.goap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import java.util.List;

enum Direction {
  FORWARD,
  BACKWARD;

  Goap of(Task task) {
    return this == FORWARD ? Goap.forward(task) : Goap.backward(task);
  }

  Answer answer(Task task) {
    return of(task).plan(task.initial());
  }

  /** Returns the plan from the task's start, after checking it. */
  Plan plan(Task task) {
    Answer answer = answer(task);
    assertThat(answer).isInstanceOf(Answer.Solved.class);
    Plan plan = ((Answer.Solved) answer).plan();
    assertThat(plan.findFlaw(task, task.initial())).isEmpty();
    return plan;
  }

  List<String> steps(Task task) {
    return plan(task).steps().stream().map(Action::name).toList();
  }
}
