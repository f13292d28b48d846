package dev.replan.planning.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  static List<Planner> planners() {
    return List.of(new GoapPlanner(), new OptimalPlanner());
  }

  /** Forty switches and a goal that no heuristic can see through. */
  private static Task endless(Condition goal) {
    TaskBuilder builder = Task.builder("endless");
    for (int i = 0; i < 40; i++) {
      BoolFact lever = builder.bool("lever " + i);
      builder.action("pull " + i).causes(lever.set(true));
    }
    return builder.goal(goal).build();
  }

  private static Answer solveEndless(Planner planner, Budget budget) {
    Task task = endless(Condition.named("never", state -> false));
    return planner.prepare(task).solve(task.initial(), budget);
  }

  private static Limit limitOf(Answer answer) {
    return ((Answer.GaveUp) answer).limit();
  }

  @ParameterizedTest
  @MethodSource("planners")
  void spendsExactlyItsEvaluations(Planner planner) {
    for (long limit : new long[] {0, 1, 200, 201, 202, 402, 403, 5000}) {
      Answer answer = solveEndless(planner, Budget.unlimited().withEvaluations(limit));
      assertThat(limitOf(answer)).isEqualTo(Limit.EVALUATIONS);
      assertThat(answer.effort().evaluations()).isEqualTo(limit);
    }
  }

  @ParameterizedTest
  @MethodSource("planners")
  void stopsAtItsTimeAndMemory(Planner planner) {
    assertThat(limitOf(solveEndless(planner, Budget.unlimited().withTime(Duration.ofMillis(5)))))
        .isEqualTo(Limit.TIME);
    Answer small = solveEndless(planner, Budget.unlimited().withMemory(1 << 20));
    Answer large = solveEndless(planner, Budget.unlimited().withMemory(8 << 20));
    assertThat(List.of(limitOf(small), limitOf(large))).containsOnly(Limit.MEMORY);
    assertThat(large.effort().evaluations()).isGreaterThan(2 * small.effort().evaluations());
  }

  @ParameterizedTest
  @MethodSource("planners")
  void stopsWhenInterruptedAndKeepsTheFlag(Planner planner) {
    AtomicInteger looks = new AtomicInteger();
    Task task =
        endless(
            Condition.named(
                "interrupts",
                state -> {
                  if (looks.incrementAndGet() == 50) {
                    Thread.currentThread().interrupt();
                  }
                  return false;
                }));
    Answer answer = planner.prepare(task).solve(task.initial(), Budget.unlimited());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(limitOf(answer)).isEqualTo(Limit.INTERRUPTED);
    assertThat(looks).hasValueBetween(50, 66);
  }

  @ParameterizedTest
  @MethodSource("planners")
  void recoversWhenSomethingElseFillsTheHeap(Planner planner) {
    AtomicInteger looks = new AtomicInteger();
    Task task =
        endless(
            Condition.named(
                "fails once",
                state -> {
                  if (looks.incrementAndGet() == 5) {
                    throw new OutOfMemoryError();
                  }
                  return looks.get() > 20;
                }));
    Solver solver = planner.prepare(task);
    assertThat(limitOf(solver.solve(task.initial(), Budget.unlimited()))).isEqualTo(Limit.MEMORY);
    assertThat(solver.solve(task.initial(), Budget.unlimited())).isInstanceOf(Answer.Solved.class);
  }

  @Test
  void searchesInASmallHeapStopWhereTheyWouldAloneAndBeforeItIsFull() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx64m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                classes,
                getClass().getName())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output.lines()).hasSize(6).allMatch(line -> line.contains("MEMORY"));
    assertThat(output.lines().limit(2))
        .as("the answers given alone")
        .containsAll(output.lines().toList());
  }

  /** Runs in the small heap. */
  public static void main(String[] arguments) {
    planners().forEach(planner -> System.out.println(solveEndless(planner, Budget.unlimited())));
    for (int i = 0; i < 4; i++) {
      Planner planner = planners().get(i % 2);
      new Thread(() -> System.out.println(solveEndless(planner, Budget.unlimited()))).start();
    }
  }
}
