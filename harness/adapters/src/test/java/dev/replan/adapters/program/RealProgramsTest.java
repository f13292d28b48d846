package dev.replan.adapters.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.replan.adapters.internal.SmallTasks;
import dev.replan.planning.Answer;
import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sets whichever real programs are installed against breadth-first search. */
class RealProgramsTest {
  private static final int TASKS = Integer.getInteger("replan.tasks", 5);

  /** The presets whose absence is a failure, with commas between. */
  private static final List<String> REQUIRED =
      List.of(System.getProperty("replan.require", "").split(","));

  @TempDir Path folder;

  static List<String> presets() {
    return new Programs().presets().stream().map(Planner::name).toList();
  }

  @ParameterizedTest
  @MethodSource("presets")
  void aPresetGivesRightAnswers(String preset) {
    ProgramPlanner planner = Fixtures.define(folder, "preset: " + preset);
    if (planner.missing().isPresent() && !REQUIRED.contains(preset)) {
      skip(preset + ", whose program is not installed");
    }
    check(planner, preset.equals("sgplan"), preset.equals("fd-lmcut"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"FF 2.3", "Metric-FF", "Blackbox", "SGPlan 6"})
  void aPlannerOfPlanning4jGivesRightAnswers(String name) {
    String jars = System.getProperty("replan.planning4j");
    if (jars == null) {
      skip(name + " in the real Planning4J; name its jars with -Dreplan.planning4j=FOLDER");
    }
    String entry = "{planning4j: '" + jars + "', pack: " + name + "}";
    check(Fixtures.define(folder, entry), name.startsWith("SGPlan"), false);
  }

  private static void check(Planner planner, boolean mayGiveUp, boolean optimal) {
    for (int seed = 0; seed < TASKS; seed++) {
      Task task = SmallTasks.random(seed);
      Answer answer = Fixtures.solve(planner, task);
      var shortest = SmallTasks.shortest(task, task.initial());
      if (!(mayGiveUp && shortest.isEmpty() && answer instanceof Answer.GaveUp)) {
        SmallTasks.assertRight(answer, task, task.initial());
      }
      if (optimal && answer instanceof Answer.Solved solved) {
        assertThat(shortest).hasValue(solved.plan().length());
      }
    }
  }

  private static void skip(String what) {
    System.out.println("Skipped: " + what);
    abort(what);
  }
}
