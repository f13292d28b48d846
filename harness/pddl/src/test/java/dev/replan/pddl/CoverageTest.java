package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.planning.search.OptimalPlanner;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The searches on competition tasks. Evaluations stand in for seconds, so load does not matter. */
@EnabledIfSystemProperty(named = "replan.shared", matches = ".+")
class CoverageTest {
  private static final Path FOLDER = Path.of(System.getProperty("replan.shared", ""), "pddl/ipc");
  private static final int EVALUATIONS = 10_000;

  @TestFactory
  Stream<DynamicTest> goapSolvesEveryTask() {
    List<String[]> rows = Pddl.rows(FOLDER);
    assertThat(rows).hasSize(47);
    return rows.stream().map(row -> dynamicTest(row[0], () -> cost(new GoapPlanner(), row[0])));
  }

  @TestFactory
  Stream<DynamicTest> goapOptimalFindsFastDownwardsCosts() {
    List<String[]> rows = Pddl.rows(FOLDER).stream().filter(row -> !row[2].isEmpty()).toList();
    assertThat(rows).hasSize(40);
    return rows.stream().map(row -> dynamicTest(row[0], () -> assertOptimal(row[0], row[2])));
  }

  private static void assertOptimal(String task, String expected) {
    assertThat(cost(new OptimalPlanner(), task)).isEqualTo(Double.parseDouble(expected));
  }

  /** Returns the cost of a plan that the validator has accepted. */
  private static double cost(Planner planner, String task) {
    Path folder = FOLDER.resolve(task);
    Result result =
        PddlSolver.solve(
            planner,
            folder.resolve("domain.pddl"),
            folder.resolve("problem.pddl"),
            Budget.unlimited().withEvaluations(EVALUATIONS),
            warning -> {});
    assertThat(result).isInstanceOf(Result.Solved.class);
    return ((Result.Solved) result).cost();
  }
}
