package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Budget;
import dev.replan.planning.search.OptimalPlanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solves a crossing that is 9 strokes straight, or 2 and 3 by way of a shallow harbour. */
class LanguageTest {
  private static final String DOMAIN =
      """
      (define (domain ferry) (:requirements :adl :fluents)
        (:predicates (at ?a)) (:functions (strokes) (span ?a ?b) (depth ?a) (tide))
        (:action row %s :precondition (and (at ?a) %s)
          :effect (and (not (at ?a)) (at ?b) (increase (strokes) (span ?a ?b)))))
      """;
  private static final String PROBLEM =
      """
      (define (problem over) (:domain ferry) (:objects west mid east)
        (:init (at west) (= (span west mid) 2) (= (span mid east) 3) (= (span west east) 9)
          (= (depth mid) 1) (= (depth east) 4))
        (:goal (at east)) (:metric minimize (strokes)))
      """;
  private static final String WITH_VARS = DOMAIN.formatted(":parameters (?b) :vars (?a)", "");

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ()                                               | 5
          (> (depth ?b) 1)                                 | 9
          (>= (depth ?b) 1)                                | 5
          (not (<= (depth ?b) 1))                          | 9
          (= (depth ?b) (* 2 1 (- 3 1)))                   | 9
          (< (- (depth ?b)) (/ (+ -3 -1) 2))               | 9
          (or (> (tide) 0) (<= (tide) 0) (> (depth ?b) 1)) | 9
          (or (> (/ 1 0) 0) (> (depth ?b) 1))              | 9
          (forall (?c) (not (> (depth ?c) (depth ?b))))    | 9
          """)
  void comparesNumbersThatNeverChange(String condition, double cost) throws IOException {
    String domain = DOMAIN.formatted(":parameters (?a ?b)", condition);
    assertThat(solve(domain, PROBLEM).cost()).isEqualTo(cost);
    Validity detour = Pddl.validate(Pddl.read(domain, PROBLEM), "(row west mid) (row mid east)");
    assertThat(detour instanceof Validity.Valid).isEqualTo(cost == 5);
  }

  @Test
  void leavesVarsOutOfAPlanWhereThePreconditionSettlesThem() throws IOException {
    assertThat(solve(WITH_VARS, PROBLEM).steps()).hasToString("[(row mid), (row east)]");
    String twoBoats = PROBLEM.replace("(at west)", "(at west) (at mid)");
    assertThat(solve(WITH_VARS, twoBoats).steps()).hasToString("[(row east mid)]");
    LiftedTask task = Pddl.read(WITH_VARS, twoBoats);
    assertThat(Pddl.validate(task, "(row east)").toString()).contains("more than one way");
  }

  private Result.Solved solve(String domain, String problem) throws IOException {
    return (Result.Solved)
        PddlSolver.solve(
            new OptimalPlanner(),
            Files.writeString(folder.resolve("d.pddl"), domain),
            Files.writeString(folder.resolve("p.pddl"), problem),
            Budget.unlimited(),
            warning -> {});
  }
}
