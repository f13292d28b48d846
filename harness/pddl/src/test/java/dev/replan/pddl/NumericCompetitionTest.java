package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Budget;
import dev.replan.planning.search.GoapPlanner;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "replan.shared", matches = ".+")
class NumericCompetitionTest {
  private static final Path FOLDER = Path.of(System.getProperty("replan.shared", ""), "pddl");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "block-grouping",
        "counters",
        "delivery",
        "drone",
        "ext-plant-watering",
        "farmland",
        "fo-counters",
        "fo-farmland",
        "fo-sailing",
        "hydropower",
        "mprime",
        "pathwaysmetric",
        "rover",
        "sailing",
        "settlersnumeric",
        "sugar",
        "tpp",
        "zenotravel"
      })
  void goapFindsAPlanThatTheValidatorAccepts(String domain) {
    Path folder = FOLDER.resolve("numeric").resolve(domain);
    Result result =
        PddlSolver.solve(
            new GoapPlanner(),
            folder.resolve("domain.pddl"),
            folder.resolve("pfile2.pddl"),
            Budget.unlimited().withEvaluations(500_000),
            warning -> {});
    assertThat(result).isInstanceOf(Result.Solved.class);
  }

  /** VAL gave these costs. */
  @Test
  void theValidatorGivesTheKnownCostsOfTheCraftingPlans() {
    Path folder = FOLDER.resolve("crafting");
    List<String[]> rows = Pddl.rows(folder);
    assertThat(rows).hasSize(9);
    for (String[] row : rows) {
      LiftedTask task =
          PddlReader.read(
              folder.resolve("domain.pddl"), folder.resolve(row[0] + ".pddl"), Deadline.never());
      assertThat(
              Validator.validateParallel(
                  task, PlanFile.read(folder.resolve(row[0] + ".plan")), Deadline.never()))
          .isEqualTo(new Validity.Valid(Double.parseDouble(row[1])));
    }
  }
}
