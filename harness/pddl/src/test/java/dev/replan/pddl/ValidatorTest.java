package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.validate.Validity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
  private final LiftedTask task = Pddl.read(Pddl.DOMAIN, Pddl.PROBLEM);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(load box v depot) (drive v depot home)(unload v home)",
        "; a plan\n(LOAD Box V Depot) ; first\n\n( drive v\n depot home )\n(unload v home )\n; cost = 9",
        "0.001: (LOAD BOX V DEPOT) [1]\n1.002: (DRIVE V DEPOT HOME) [1]\n2.003: (UNLOAD V HOME) [1.0]",
        "step    0: LOAD BOX V DEPOT\n        1: DRIVE V DEPOT HOME\n        2: UNLOAD V HOME\n  ",
        "1 (load box v depot)\n2. (drive v depot home)\n3) (unload v home)",
        "10: (unload v home)\n2: (load box v depot)\n2.5: (drive v depot home)",
        "0.0: (LOAD BOX V DEPOT) [D:1.00; C:0.10]\n1.0: (DRIVE V DEPOT HOME) [D:1; C:1] ; [x]\n2.0: (UNLOAD V HOME)",
        "# from a log\nload box v depot (1)\ndrive v depot home (1)\nunload v home (0)",
        "load box v depot\ndrive v depot home\nunload v home"
      })
  void readsPlansAsPlannersPrintThem(String plan) {
    assertThat(Pddl.validate(task, plan)).isEqualTo(new Validity.Valid(0.3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                       | the goal (at box home) does not hold at the start
          (unload v depot)         | the goal (at box home) does not hold after the last step, 1
          (unload v depot) (unload v home) | step 2, (unload v home): the precondition (at v home) does not hold
          (drive v depot shop)     | step 1, (drive v depot shop): the precondition (or (road depot shop) (road shop depot)) does
          (drive b home shop)      | step 1, (drive b home shop): the problem gives no value to its cost (length home shop)
          (unload b home)          | step 1, (unload b home): ?v must be of type van, but b is not
          (unload v)               | step 1, (unload v): wrong number of arguments for (unload ?v ?p)
          (unload v moon)          | step 1, (unload v moon): unknown object 'moon'
          0: (drive v depot home) 0: (unload v home) | step 2, (unload v home): the precondition (at v home) does not hold before the steps that share
          0: (load box v depot) 0: (drive v depot home) | step 1, (load box v depot): the precondition (at v depot) does not hold after (drive v depot home), which has the same
          0: (unload v depot) 0: (load box v depot) | step 1, (unload v depot): its effects clash with those of (load box v depot)
          (fly v)                  | step 1, (fly v): unknown action 'fly'
          """)
  void namesTheFirstFailingStepAndCondition(String plan, String reason) {
    assertThat(((Validity.Invalid) Pddl.validate(task, plan)).reason()).startsWith(reason);
  }

  @Test
  void takesIndependentStepsAtOneTime() {
    String plan =
        "0: (load box v depot) 0: (drive b home depot) 1: (drive v depot home) 2: (unload v home)";
    assertThat(Pddl.validate(task, plan)).isEqualTo(new Validity.Valid(3.3));
  }

  @Test
  void countsWhatTheCostIsAtTheStart() {
    LiftedTask dear =
        Pddl.read(Pddl.DOMAIN, Pddl.PROBLEM.replace("(total-cost) 0", "(total-cost) 5"));
    assertThat(Pddl.validate(dear, Pddl.PLAN)).isEqualTo(new Validity.Valid(5.3));
  }

  @Test
  void refusesTextThatIsNoPlan() {
    assertThatThrownBy(() -> PlanFile.parse("plan", "(a b)\n\n(c d\n(e)"))
        .isInstanceOf(InputException.class)
        .hasMessage("plan:3: expected a step such as (move a b), but found '(c d'");
    assertThatThrownBy(() -> PlanFile.parse("plan", Pddl.PROBLEM))
        .hasMessage("plan:1: this is a PDDL domain or problem, not a plan");
  }

  @Test
  void writesTheCompetitionsFormat() {
    assertThat(PlanFile.format(PlanFile.parse("plan", Pddl.PLAN), 7))
        .isEqualTo(Pddl.PLAN + "; cost = 7\n");
  }
}
