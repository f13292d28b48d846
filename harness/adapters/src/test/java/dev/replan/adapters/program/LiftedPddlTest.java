package dev.replan.adapters.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.read.PddlText;
import dev.replan.pddl.read.Restatement;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiftedPddlTest {
  /** The validator reads the written files, and knows nothing of the ground task. */
  @ParameterizedTest
  @ValueSource(strings = {"blocks", "deliveries", "keys"})
  void aPlanFromAnyStateIsValidForTheProblemWrittenThere(String name) {
    PddlText domain = PddlText.read(Path.of("../../domains", name, "domain.pddl"));
    PddlText problem = PddlText.read(Path.of("../../domains", name, "p1.pddl"));
    Deadline never = Deadline.never();
    Task task =
        Grounder.ground(PddlReader.read(domain, problem, never), Dynamics.NONE, never).task();
    Restatement files =
        Restatement.of(Map.of("domain", domain.text(), "problem", problem.text())).orElseThrow();
    Statement pddl = new LiftedPddl(task, files, new Dialect(Set.of(), false, false));

    Random random = new Random(1);
    State state = task.initial();
    int validated = 0;
    for (int walked = 0; walked < 12; walked++) {
      try (Solver solver = new GoapPlanner().prepare(task)) {
        if (solver.solve(state, Budget.unlimited()) instanceof Answer.Solved solved) {
          GroundPddl.Texts texts = pddl.from(state);
          LiftedTask written =
              PddlReader.read(
                  new PddlText("d", texts.domain()), new PddlText("p", texts.problem()), never);
          List<PlanStep> steps =
              solved.plan().steps().stream().map(step -> PlanStep.of(step.name())).toList();
          assertThat(Validator.validate(written, steps, never)).isInstanceOf(Validity.Valid.class);
          assertThat(Validator.validate(written, List.of(), never) instanceof Validity.Valid)
              .isEqualTo(steps.isEmpty());
          assertThat(pddl.plan(steps, state).steps()).isEqualTo(solved.plan().steps());
          validated++;
        }
      }
      State before = state;
      List<Action> applicable =
          task.actions().stream().filter(a -> a.isApplicable(before)).toList();
      state = task.apply(applicable.get(random.nextInt(applicable.size())), before);
    }
    assertThat(validated).isGreaterThan(3);
  }
}
