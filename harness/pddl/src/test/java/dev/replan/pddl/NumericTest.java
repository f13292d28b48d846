package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.ModelPlanner;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.planning.search.OptimalPlanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumericTest {
  private static LiftedTask task(String actions, String init, String goal, String metric) {
    return Pddl.read(
        "(define (domain d) (:requirements :fluents) (:predicates (p)) (:functions (x) (y) (k))\n"
            + actions
            + ")",
        "(define (problem p) (:domain d) (:init %s) (:goal %s) %s)".formatted(init, goal, metric));
  }

  private static Answer solve(Planner planner, LiftedTask lifted) {
    Task task = Pddl.ground(lifted).task();
    return planner.prepare(task).solve(task.initial(), Budget.unlimited().withEvaluations(100_000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (increase (x) 0.1)            | (= (x) 0)   | (= (x) 0.3)              | 3
          (increase (x) 0.1)            | (= (x) 0)   | (> (x) (+ 0.1 0.2))      | 4
          (increase (x) 0.01)           | (= (x) 0)   | (= (x) 9.99)             | 999
          (increase (x) (/ 1 3))        | (= (x) 0)   | (= (x) 100)              | 300
          (decrease x 0.1)              | (= x 0.3)   | (= x 0)                  | 3
          (scale-up (x) 1.05)           | (= (x) 100) | (>= (x) 200)             | 15
          (scale-down (x) 3)            | (= (x) 1)   | (= (* 81 (x)) 1)         | 4
          (increase (x) 1)              | (= (x) 1e12) | (= (x) 1000000000002)   | 2
          (and (assign (x) (y)) (assign (y) (x))) | (= (x) 1) (= (y) 2) | (> (x) (y)) | 1
          (and (increase (x) 1) (increase (x) 1)) | (= (x) 0) | (= (x) 4)      | 2
          (assign (x) 5)                | (= (y) 0)   | (> (x) 0)                | 1
          (increase (x) 1)              | (= (y) 0)   | (> (x) 0)                | -1
          (assign (x) (/ 1 (k)))        | (= (k) 0)   | (> (x) 0)                | -1
          (and (assign (x) 1) (increase (x) 1)) | (= (x) 0) | (> (x) 0)        | -1
          (decrease (x) 1)              | (= (x) 0)   | (> (x) 0)                | -1
          """)
  void takesAsManyStepsAsArithmeticOnPaper(String effect, String init, String goal, int steps) {
    LiftedTask lifted = task("(:action a :effect " + effect + ")", init, goal, "");
    Answer answer = solve(new GoapPlanner(), lifted);
    if (steps < 0) {
      assertThat(answer).isInstanceOf(Answer.Unsolvable.class);
      assertThat(Pddl.validate(lifted, "(a)")).isInstanceOf(Validity.Invalid.class);
      return;
    }
    assertThat(((Answer.Solved) answer).plan().length()).isEqualTo(steps);
    assertThat(Pddl.validate(lifted, "(a)\n".repeat(steps))).isEqualTo(new Validity.Valid(steps));
    assertThat(Pddl.validate(lifted, "(a)\n".repeat(steps - 1)))
        .isInstanceOf(Validity.Invalid.class);
  }

  @Test
  void aStepThatRoundingSwallowsProvesNothing() {
    LiftedTask lifted =
        task(
            "(:action a :precondition (not (p)) :effect (increase (x) 1)) (:action b :precondition (not (p)) :effect (and (p) (decrease (x) 1e17)))",
            "(= (x) 1e17)",
            "(and (p) (= (x) 1))",
            "");
    assertThat(Pddl.validate(lifted, "(a)\n(b)")).isEqualTo(new Validity.Valid(2));
    assertThat(solve(new GoapPlanner(), lifted)).isInstanceOf(Answer.GaveUp.class);
    assertThat(solve(new OptimalPlanner(), lifted)).isInstanceOf(Answer.GaveUp.class);
  }

  @Test
  void aMetricToMaximiseIsOptimisedUnlessAStepCanImproveIt() {
    String actions =
        "(:action dear :effect (and (p) (decrease (x) 5))) (:action cheap :effect (and (p) (decrease (x) 2)))";
    LiftedTask spending = task(actions, "(= (x) 9)", "(p)", "(:metric maximize (x))");
    assertThat(solve(new OptimalPlanner(), spending).toString()).contains("[cheap]");
    assertThat(Pddl.validate(spending, "(cheap)")).isEqualTo(new Validity.Valid(7));
    LiftedTask earning =
        task(
            actions + "(:action work :effect (increase (x) 1))",
            "(= (x) 9)",
            "(p)",
            "(:metric maximize (x))");
    assertThat(solve(new OptimalPlanner(), earning).toString())
        .contains("Failed", "(work) may improve the metric");
    assertThat(solve(new GoapPlanner(), earning)).isInstanceOf(Answer.Solved.class);
  }

  @Test
  void stepsAtOneTimeMayAddToAFunctionButNotAssignIt() {
    LiftedTask lifted =
        task(
            "(:action a :effect (increase (x) 1)) (:action b :effect (assign (x) 2))",
            "(= (x) 0)",
            "(= (x) 2)",
            "");
    assertThat(Pddl.validate(lifted, "0: (a)\n0: (a)")).isInstanceOf(Validity.Valid.class);
    assertThat(Pddl.validate(lifted, "0: (a)\n0: (b)").toString()).contains("clash");
    assertThat(Pddl.validate(lifted, "(a)").toString())
        .contains("(= (x) 2), whose sides are 1 and 2, does not hold");
  }

  @Test
  void backwardSearchSaysThatItCannot() {
    LiftedTask lifted = task("(:action a :effect (increase (x) 1))", "(= (x) 0)", "(= (x) 2)", "");
    assertThat(solve(new ModelPlanner.Backward(), lifted).toString())
        .contains("does not support numeric fluents");
  }
}
