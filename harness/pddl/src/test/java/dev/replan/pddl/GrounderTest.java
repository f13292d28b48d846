package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Action;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Fact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrounderTest {
  private static final String DOORS =
      """
      (define (domain doors) (:predicates (at ?r) (next ?a ?b) (open ?a ?b) (key ?r) (armed) (won))
        (:action go :parameters (?a ?b) :precondition (and (at ?a) (next ?a ?b) (open ?a ?b))
          :effect (and (not (at ?a)) (at ?b)))
        (:action take :parameters (?r) :precondition (and (at ?r) (key ?r)) :effect (armed))
        (:action win :precondition (armed) :effect (won))
        (:action drop-key :parameters (?r) :precondition (at ?r) :effect (key ?r)))""";

  /** On random walks, every conceivable step is put to both the ground task and the validator. */
  @Test
  void agreesWithTheValidatorOnRandomTasks() {
    int taken = 0;
    int explained = 0;
    for (int seed = 0; seed < 250; seed++) {
      RandomPddl text = new RandomPddl(seed);
      LiftedTask lifted = Pddl.read(text.domain, text.problem);
      Grounding grounding = Pddl.ground(lifted);
      explained += grounding.obstacle().isPresent() ? 1 : 0;
      try {
        taken += walk(lifted, grounding.task(), new Random(seed));
      } catch (AssertionError e) {
        throw new AssertionError(text.domain + "\n" + text.problem, e);
      }
    }
    assertThat(taken).isGreaterThan(600);
    assertThat(explained).isGreaterThan(20);
  }

  private static int walk(LiftedTask lifted, Task task, Random random) {
    Map<PlanStep, Action> actions = Pddl.actionsByStep(task);
    List<PlanStep> path = new ArrayList<>();
    State state = task.initial();
    double cost = 0;
    while (path.size() < 5) {
      List<PlanStep> possible = new ArrayList<>();
      for (PlanStep step : everyStep()) {
        path.add(step);
        Validity validity = Pddl.validate(lifted, path);
        path.remove(path.size() - 1);
        boolean refused = validity instanceof Validity.Invalid no && no.reason().startsWith("step");
        Action action = actions.get(step);
        if (action != null) {
          assertThat(action.isApplicable(state)).as("%s then %s", path, step).isEqualTo(!refused);
        }
        if (!refused) {
          // An action that the grounder left out must change nothing, which later steps test.
          possible.add(step);
          State next = action == null ? state : task.apply(action, state);
          assertThat(validity instanceof Validity.Valid).isEqualTo(task.goal().holds(next));
          if (validity instanceof Validity.Valid valid && action != null && cost >= 0) {
            assertThat(valid.cost()).isEqualTo(cost + action.cost(state));
          }
        }
      }
      if (possible.isEmpty()) {
        break;
      }
      path.add(possible.get(random.nextInt(possible.size())));
      Action action = actions.get(path.get(path.size() - 1));
      cost += action == null ? Double.NaN : action.cost(state);
      state = action == null ? state : task.apply(action, state);
    }
    return path.size();
  }

  private static List<PlanStep> everyStep() {
    List<PlanStep> steps = new ArrayList<>();
    for (int i = 0; i < RandomPddl.ACTIONS; i++) {
      for (String x : RandomPddl.OBJECTS) {
        for (String y : RandomPddl.OBJECTS) {
          steps.add(new PlanStep("act" + i, List.of(x, y)));
        }
      }
    }
    return steps;
  }

  @Test
  void joinsWhereACrossProductWouldNeverEnd() {
    String links = repeat(19, i -> "(next ?v" + i + " ?v" + (i + 1) + ")");
    Task task = Pddl.ground(wide(20, links, 100)).task();
    assertThat(task.actions()).hasSize(81);
  }

  @Test
  void refusesTooManyActions() {
    assertThatThrownBy(() -> Pddl.ground(wide(8, "", 100)))
        .isInstanceOf(LimitException.class)
        .hasMessage(
            "the task is past the limit of 1,000,000 ground actions, reached at the action 'a'");
  }

  @Test
  void obeysTheDeadlineWhileFindingNothing() {
    LiftedTask endless = wide(12, "(forall (?w) (next ?w ?v0))", 100);
    assertThatThrownBy(
            () -> Grounder.ground(endless, Dynamics.NONE, Deadline.afterNanos(50_000_000)))
        .isInstanceOfSatisfying(
            LimitException.class, e -> assertThat(e.limit()).isEqualTo(Limit.TIME));
  }

  private static LiftedTask wide(int parameters, String precondition, int objects) {
    return Pddl.read(
        "(define (domain d) (:predicates (next ?a ?b) (done)) (:action a :parameters (%s)"
                .formatted(repeat(parameters, i -> "?v" + i))
            + " :precondition (and %s) :effect (done)))".formatted(precondition),
        "(define (problem p) (:domain d) (:objects %s) (:init %s) (:goal (done)))"
            .formatted(
                repeat(objects, i -> "o" + i),
                repeat(objects - 1, i -> "(next o" + i + " o" + (i + 1) + ")")));
  }

  private static String repeat(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(" "));
  }

  private static LiftedTask doors(String init, String goal) {
    return Pddl.read(
        DOORS,
        "(define (problem p) (:domain doors) (:objects a b c) (:init (next a b) (next b c) %s)"
                .formatted(init)
            + " (:goal %s))".formatted(goal));
  }

  @Test
  void namesTheChainBehindAGoalOutOfReach() {
    assertThat(Pddl.ground(doors("(at a) (open b c)", "(and (at a) (at c))")).obstacle())
        .contains(
            """
            the goal needs (at c);
              for that, (go b c) needs (at b);
              for that, (go a b) needs (open a b), \
            which is false at the start, and no action achieves it""");
    assertThat(Pddl.ground(doors("(at a)", "(next c a)")).obstacle())
        .contains(
            "the goal needs (next c a), which is false at the start, and no action achieves it");
    assertThat(Pddl.ground(doors("(at a)", "(won)")).obstacle()).isEmpty();
  }

  @Test
  void neitherFixesNorPrunesWhatTheWorldCanChange() {
    LiftedTask lifted = doors("(at a) (open a b)", "(at c)");
    Signature open = lifted.predicates().get(2);
    Dynamics dynamics = new Dynamics(List.of(open), Set.of(), Set.of("drop-key"));
    Grounding world = Grounder.ground(lifted, dynamics, Deadline.never());

    assertThat(world.obstacle()).isEmpty();
    assertThat(world.volatiles().get(open)).map(Fact::name).containsExactly("open a b", "open b c");
    assertThat(world.task().actions())
        .map(Action::name)
        .containsExactly("go a b", "go b c", "take a", "take b", "take c", "win");
    assertThat(world.task().actions().get(0).precondition()).hasToString("at a and open a b");
    State after = world.task().apply(world.events().get(0), world.task().initial());
    assertThat(world.task().describe(after)).isEqualTo("at a, key a, open a b");

    Dynamics closingOnly = new Dynamics(List.of(open), Set.of(open), Set.of());
    assertThat(Grounder.ground(lifted, closingOnly, Deadline.never()).volatiles().get(open))
        .map(Fact::name)
        .containsExactly("open a b");
  }
}
