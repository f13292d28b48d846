package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.replan.config.InputException;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Budget;
import dev.replan.planning.search.OptimalPlanner;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Tiny tasks that break PDDL tools. */
class EdgeCasesTest {
  private static final Path FOLDER = Path.of("src/test/resources/edge-cases");

  @TestFactory
  Stream<DynamicTest> giveTheExpectedAnswer() {
    List<String[]> rows = Pddl.rows(FOLDER);
    assertThat(rows).hasSize(28);
    return rows.stream().map(row -> dynamicTest(row[0], () -> check(row[0], row[1])));
  }

  private static void check(String name, String expected) {
    switch (expected) {
      case "error" ->
          assertThatThrownBy(() -> solve(name))
              .isInstanceOf(InputException.class)
              .hasMessageFindingMatch("\\.pddl:\\d+: ");
      case "unsolvable" -> assertThat(solve(name)).isInstanceOf(Result.Unsolvable.class);
      default ->
          assertThat(((Result.Solved) solve(name)).cost()).isEqualTo(Double.parseDouble(expected));
    }
  }

  private static Result solve(String name) {
    Path task = FOLDER.resolve(name);
    return PddlSolver.solve(
        new OptimalPlanner(),
        task.resolve("domain.pddl"),
        task.resolve("problem.pddl"),
        Budget.unlimited(),
        warning -> {});
  }
}
