package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.validate.Validity;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.goap.NoPlan;
import dev.replan.planning.goap.internal.ModelPlanner;
import dev.replan.planning.search.Anytime;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.planning.search.OptimalPlanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NumericPropertiesTest {
  private static final int TASKS = Integer.getInteger("replan.tasks", 200);
  private static final int MAX_STATES = 400;
  private static final Budget BUDGET = Budget.unlimited().withEvaluations(20_000);

  private record Visit(State state, double cost) {}

  /**
   * The validator computes in decimals on the lifted task, and shares no arithmetic with states.
   */
  @Test
  void theGroundTaskAgreesWithTheValidator() {
    int taken = 0;
    for (int seed = 0; seed < TASKS; seed++) {
      RandomNumericPddl text = new RandomNumericPddl(seed);
      LiftedTask lifted = Pddl.read(text.domain, text.problem);
      try {
        taken += walk(lifted, Pddl.ground(lifted).task(), new Random(seed));
      } catch (AssertionError e) {
        throw new AssertionError(text.domain + "\n" + text.problem, e);
      }
    }
    assertThat(taken).isGreaterThan(3 * TASKS);
  }

  private static int walk(LiftedTask lifted, Task task, Random random) {
    Map<PlanStep, Action> actions = Pddl.actionsByStep(task);
    List<PlanStep> path = new ArrayList<>();
    State state = task.initial();
    for (int i = 0; i < 16; i++) {
      PlanStep step = PlanStep.of("act" + random.nextInt(RandomNumericPddl.ACTIONS));
      path.add(step);
      Validity validity = Pddl.validate(lifted, path);
      boolean refused = validity instanceof Validity.Invalid no && no.reason().startsWith("step");
      Action action = actions.get(step);
      if (action != null) {
        assertThat(action.isApplicable(state)).as("%s", path).isEqualTo(!refused);
      }
      if (refused) {
        path.remove(path.size() - 1);
      } else {
        // An action that the grounder left out must change nothing, which later steps test.
        state = action == null ? state : task.apply(action, state);
        assertThat(validity instanceof Validity.Valid)
            .as("%s", path)
            .isEqualTo(task.goal().holds(state));
      }
    }
    return path.size();
  }

  @Test
  void aTaskThatIsWrittenAndReadAgainHasTheSameLeastCost() {
    int solved = 0;
    for (int seed = 0; seed < TASKS / 2; seed++) {
      RandomNumericPddl text = new RandomNumericPddl(seed);
      Task task = Pddl.ground(Pddl.read(text.domain, text.problem)).task();
      GroundPddl.Texts written = GroundPddl.of(task, GroundPddl.Costs.KEEP).from(task.initial());
      OptionalDouble least = dijkstra(task);
      OptionalDouble again =
          dijkstra(Pddl.ground(Pddl.read(written.domain(), written.problem())).task());
      if (least.isPresent() && again.isPresent()) {
        assertThat(again.getAsDouble())
            .as("%s", written)
            .isCloseTo(least.getAsDouble(), within(1e-9));
        solved += Double.isFinite(least.getAsDouble()) ? 1 : 0;
      }
    }
    assertThat(solved).isGreaterThan(TASKS / 8);
  }

  @Test
  void everySearchAgreesWithDijkstra() {
    int[] counts = new int[2];
    for (int seed = 0; seed < TASKS; seed++) {
      RandomNumericPddl text = new RandomNumericPddl(seed);
      LiftedTask lifted = Pddl.read(text.domain, text.problem);
      Task task = Pddl.ground(lifted).task();
      OptionalDouble least = dijkstra(task);
      try {
        if (least.isPresent()) {
          compare(lifted, task, least.getAsDouble());
          counts[Double.isFinite(least.getAsDouble()) ? 0 : 1]++;
        }
      } catch (AssertionError e) {
        throw new AssertionError(text.domain + "\n" + text.problem, e);
      }
    }
    assertThat(counts[0]).isGreaterThan(TASKS / 4);
    assertThat(counts[1]).isGreaterThan(TASKS / 8);
  }

  private static void compare(LiftedTask lifted, Task task, double least) {
    List<Planner> cheapest =
        List.of(
            new OptimalPlanner(), new ModelPlanner.Forward(), new Anytime(plan -> {}, () -> {}));
    Answer any = new GoapPlanner().prepare(task).solve(task.initial(), BUDGET);
    check(lifted, task, any, least);
    for (Planner planner : cheapest) {
      Answer answer = planner.prepare(task).solve(task.initial(), BUDGET);
      if (task.gain().isPresent()) {
        assertThat(answer.toString()).contains("Failed", "may improve the metric");
        continue;
      }
      check(lifted, task, answer, least);
      if (answer instanceof Answer.Solved best && any instanceof Answer.Solved other) {
        assertThat(best.plan().cost(task, task.initial()))
            .as(planner.name())
            .isCloseTo(least, within(1e-9));
        double loss =
            (lifted.metric().isMaximised() ? -1 : 1) * (value(lifted, other) - value(lifted, best));
        assertThat(loss).isCloseTo(other.plan().cost(task, task.initial()) - least, within(1e-9));
      }
    }
  }

  private static void check(LiftedTask lifted, Task task, Answer answer, double least) {
    if (Double.isFinite(least)) {
      assertThat(answer).isInstanceOf(Answer.Solved.class);
      assertThat(value(lifted, (Answer.Solved) answer)).isFinite();
    } else {
      assertThat(answer).isInstanceOf(Answer.Unsolvable.class);
      assertThat(NoPlan.explain(task, task.initial())).isNotEmpty();
    }
  }

  private static double value(LiftedTask lifted, Answer.Solved answer) {
    Validity validity =
        Pddl.validate(
            lifted, answer.plan().steps().stream().map(step -> PlanStep.of(step.name())).toList());
    assertThat(validity).isInstanceOf(Validity.Valid.class);
    return ((Validity.Valid) validity).cost();
  }

  /** Returns infinity if there is no plan, and nothing if there are too many states to tell. */
  private static OptionalDouble dijkstra(Task task) {
    Queue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
    Set<State> closed = new HashSet<>();
    open.add(new Visit(task.initial(), 0));
    while (!open.isEmpty() && closed.size() < MAX_STATES) {
      Visit next = open.remove();
      if (task.goal().holds(next.state())) {
        return OptionalDouble.of(next.cost());
      }
      for (Action action : closed.add(next.state()) ? task.actions() : List.<Action>of()) {
        if (action.isApplicable(next.state())) {
          open.add(
              new Visit(task.apply(action, next.state()), next.cost() + action.cost(next.state())));
        }
      }
    }
    return open.isEmpty() ? OptionalDouble.of(Double.POSITIVE_INFINITY) : OptionalDouble.empty();
  }
}
