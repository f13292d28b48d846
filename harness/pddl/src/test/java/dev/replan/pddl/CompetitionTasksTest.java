package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Action;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Fast Downward's plans and costs judge the reader, the validator and the grounder. */
@EnabledIfSystemProperty(named = "replan.shared", matches = ".+")
class CompetitionTasksTest {
  private static final Path FOLDER = Path.of(System.getProperty("replan.shared", ""), "pddl/ipc");

  @TestFactory
  Stream<DynamicTest> acceptTheReferencePlanAndRejectSpoiledCopies() {
    List<String[]> rows = Pddl.rows(FOLDER);
    assertThat(rows).hasSize(47);
    return rows.stream()
        .map(r -> dynamicTest(r[0], () -> check(FOLDER.resolve(r[0]), Double.parseDouble(r[3]))));
  }

  private static void check(Path folder, double cost) {
    LiftedTask lifted =
        PddlReader.read(
            folder.resolve("domain.pddl"), folder.resolve("problem.pddl"), Deadline.never());
    List<PlanStep> steps =
        PlanFile.read(folder.resolve("lama-first.plan")).stream().flatMap(List::stream).toList();
    assertThat(Pddl.validate(lifted, steps)).isEqualTo(new Validity.Valid(cost));

    Task task = Pddl.ground(lifted).task();
    Map<PlanStep, Action> actions = Pddl.actionsByStep(task);
    Plan plan = new Plan(steps.stream().map(actions::get).toList());
    assertThat(plan.findFlaw(task, task.initial())).isEmpty();
    assertThat(plan.cost(task, task.initial())).isEqualTo(cost);

    // The search stopped at the first goal state, so no plan does without its last step.
    assertThat(Pddl.validate(lifted, steps.subList(0, steps.size() - 1)))
        .isInstanceOf(Validity.Invalid.class);
    Random random = new Random(1);
    for (int i = 0; i < 9; i++) {
      List<Action> spoiled = spoil(plan, task, i % 3, random);
      List<PlanStep> text = spoiled.stream().map(step -> PlanStep.of(step.name())).toList();
      assertThat(Pddl.validate(lifted, text) instanceof Validity.Valid)
          .as("validity of %s", text)
          .isEqualTo(new Plan(spoiled).findFlaw(task, task.initial()).isEmpty());
    }
  }

  private static List<Action> spoil(Plan plan, Task task, int way, Random random) {
    List<Action> steps = new ArrayList<>(plan.steps());
    int place = random.nextInt(steps.size());
    switch (way) {
      case 0 -> steps.remove(place);
      case 1 -> Collections.swap(steps, place, random.nextInt(steps.size()));
      default -> steps.set(place, task.actions().get(random.nextInt(task.actions().size())));
    }
    return steps;
  }
}
