package dev.replan.planning.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class GoapPlannerTest {
  private final TaskBuilder builder = Task.builder("example");
  private final BoolFact done = builder.bool("done");

  @Test
  void prefersTwoCheapStepsToADearOne() {
    BoolFact halfway = builder.bool("halfway");
    builder.action("fly").causes(done.set(true)).cost(50);
    builder.action("walk").causes(halfway.set(true));
    builder.action("walk on").requires(halfway.isTrue()).causes(done.set(true));
    Plan plan = plan(builder.goal(done.isTrue()).build(), 10);
    assertThat(plan.steps()).extracting(Action::name).containsExactly("walk", "walk on");
  }

  @Test
  void headsStraightForDistantCounterValues() {
    IntFact gold = builder.counter("gold", 0, 1_000_000);
    IntFact wood = builder.counter("wood", 0, 1_000_000);
    builder.action("mine").causes(gold.add(3));
    builder.action("chop").causes(wood.add(1));
    Task task = builder.goal(gold.atLeast(6000), wood.atLeast(1500)).build();
    assertThat(plan(task, 4000).length()).isEqualTo(3500);
  }

  @Test
  void followsALongChainOfNegatedRules() {
    BoolFact last = done;
    for (int i = 0; i < 3000; i++) {
      BoolFact next = builder.derived("link " + i);
      builder.rule(next, last.isTrue());
      last = next;
    }
    builder.action("undo").causes(done.set(false));
    Task task = builder.initially(done.set(true)).goal(last.isFalse()).build();
    assertThat(plan(task, 10).length()).isEqualTo(1);
  }

  @Test
  void recallsAFailureOnlyForStatesThatAreNoBetter() {
    BoolFact key = builder.bool("key");
    BoolFact lamp = builder.bool("lamp");
    builder.action("enter").requires(key.isTrue(), lamp.isTrue()).causes(done.set(true));
    Task task = builder.initially(lamp.set(true)).goal(done.isTrue()).build();
    Solver solver = new GoapPlanner().prepare(task);
    State worse = task.initial().mutableCopy().set(lamp, false).snapshot();
    State better = task.initial().mutableCopy().set(key, true).snapshot();

    assertThat(solver.solve(task.initial(), Budget.unlimited()).effort().evaluations()).isOne();
    Answer recalled = solver.solve(worse, Budget.unlimited());
    assertThat(recalled).isInstanceOf(Answer.Unsolvable.class);
    assertThat(recalled.effort().evaluations()).isZero();
    assertThat(solver.solve(better, Budget.unlimited())).isInstanceOf(Answer.Solved.class);
  }

  @Test
  void searchesAgainWithALargerBudget() {
    IntFact count = builder.counter("count", 0, 50);
    builder.action("step").causes(count.add(1));
    Task task = builder.goal(count.is(50)).build();
    Solver solver = new GoapPlanner().prepare(task);
    Budget tight = Budget.unlimited().withEvaluations(5);

    assertThat(solver.solve(task.initial(), tight)).isInstanceOf(Answer.GaveUp.class);
    Answer recalled = solver.solve(task.initial(), tight);
    assertThat(recalled).isInstanceOf(Answer.GaveUp.class);
    assertThat(recalled.effort().evaluations()).isZero();
    assertThat(solver.solve(task.initial(), Budget.unlimited())).isInstanceOf(Answer.Solved.class);
  }

  @Test
  void asksProceduralConditionsAgainInEveryCall() {
    AtomicBoolean visible = new AtomicBoolean();
    builder
        .action("shoot")
        .requires(Condition.named("sees", s -> visible.get()))
        .causes(done.set(true));
    Task task = builder.goal(done.isTrue()).build();
    Solver solver = new GoapPlanner().prepare(task);

    assertThat(solver.solve(task.initial(), Budget.unlimited()))
        .isInstanceOf(Answer.Unsolvable.class);
    visible.set(true);
    assertThat(solver.solve(task.initial(), Budget.unlimited())).isInstanceOf(Answer.Solved.class);
  }

  private static Plan plan(Task task, int evaluations) {
    Budget budget = Budget.unlimited().withEvaluations(evaluations);
    Answer answer = new GoapPlanner().prepare(task).solve(task.initial(), budget);
    assertThat(answer).isInstanceOf(Answer.Solved.class);
    Plan plan = ((Answer.Solved) answer).plan();
    assertThat(plan.findFlaw(task, task.initial())).isEmpty();
    return plan;
  }
}
