package dev.replan.planning.goap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.testing.Cake;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoapTest {
  private final TaskBuilder domain = Task.domain("test");
  private final BoolFact there = domain.bool("there");

  private static Planner service(String name) {
    return ServiceLoader.load(Planner.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(planner -> planner.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource
  void irrelevantActionsCostNoEffort(Direction direction) {
    Cake cluttered = new Cake();
    for (int i = 0; i < 50; i++) {
      cluttered.domain.action("hum " + i).causes(cluttered.domain.bool("hummed " + i).set(true));
      cluttered.domain.action("spill " + i).causes(cluttered.flour.set(false));
    }
    assertThat(direction.answer(cluttered.build()).effort())
        .isEqualTo(direction.answer(new Cake().build()).effort());
  }

  @Test
  void anActionThatOnlyMakesAnotherCheaperIsRelevant() {
    BoolFact boots = domain.bool("boots");
    domain.action("lace up").causes(boots.set(true));
    domain.action("hike").causes(there.set(true)).cost(1, state -> state.get(boots) ? 0 : 5, boots);
    assertThat(Direction.FORWARD.steps(domain.goal(there.isTrue()).build()))
        .containsExactly("lace up", "hike");
  }

  @Test
  void manyIndependentGoalsDoNotExplode() {
    List<BoolFact> chores = domain.bools("done", IntStream.range(0, 40).boxed().toList()).all();
    chores.forEach(chore -> domain.action("do " + chore).causes(chore.set(true)));
    Task task = domain.goal(Condition.all(chores.stream().map(BoolFact::isTrue).toList())).build();
    assertThat(Direction.FORWARD.plan(task).length()).isEqualTo(40);
  }

  @ParameterizedTest
  @EnumSource
  void anExternalConditionIsAskedAfreshInEachSearch(Direction direction) {
    AtomicBoolean running = new AtomicBoolean(true);
    domain.action("ride").requires(Condition.external("bus", running::get)).causes(there.set(true));
    domain.action("walk").causes(there.set(true)).cost(5);
    Task task = domain.goal(there.isTrue()).build();
    Search search = direction.of(task).newSearch();
    assertThat(((Answer.Solved) search.plan(task.initial())).plan()).hasToString("[ride]");
    running.set(false);
    assertThat(((Answer.Solved) search.plan(task.initial())).plan()).hasToString("[walk]");
  }

  @ParameterizedTest
  @EnumSource
  void noiseGivesVarietyThatItsSeedRepeats(Direction direction) {
    domain.action("ride").causes(there.set(true)).cost(10);
    domain.action("walk").causes(there.set(true)).cost(11);
    domain.action("crawl").causes(there.set(true)).cost(16);
    Task task = domain.goal(there.isTrue()).build();
    Goap goap = direction.of(task).withNoise(0.5);
    List<String> plans = plans(goap.newSearch(7), task);
    assertThat(plans).containsOnly("[ride]", "[walk]").isEqualTo(plans(goap.newSearch(7), task));
    assertThat(plans).isNotEqualTo(plans(goap.newSearch(8), task));
    assertThat(plans(goap.withNoise(0).newSearch(7), task)).containsOnly("[ride]");
  }

  private static List<String> plans(Search search, Task task) {
    return Stream.generate(() -> ((Answer.Solved) search.plan(task.initial())).plan().toString())
        .limit(50)
        .toList();
  }

  @Test
  void refusesMisuse() {
    Goap goap = Goap.forward(domain.build());
    assertThatIllegalArgumentException().isThrownBy(() -> goap.withNoise(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> goap.withStateLimit(0));
    assertThatIllegalStateException().isThrownBy(() -> goap.newSearch().resume(Budget.unlimited()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"goap-backward", "goap-embedded"})
  void theServicesSolveGiveUpAndCheckTheirOptions(String name) {
    Task task = new Cake().build();
    Planner planner = service(name);
    Answer solved = planner.prepare(task).solve(task.initial(), Budget.unlimited());
    assertThat(((Answer.Solved) solved).plan().length()).isEqualTo(7);
    Answer cut = planner.prepare(task).solve(task.initial(), Budget.unlimited().withEvaluations(3));
    assertThat(((Answer.GaveUp) cut).limit()).isEqualTo(Answer.Limit.EVALUATIONS);
    assertThat(cut.effort().evaluations()).isEqualTo(3);
    Planner tight = planner.configure(Map.of("max-states", "2", "weight", "1.5"));
    assertThat(tight.prepare(task).solve(task.initial(), Budget.unlimited()))
        .isInstanceOf(Answer.GaveUp.class);
    for (String bad : List.of("0.5", "1,5", "NaN", "")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> planner.configure(Map.of("weight", bad)))
          .withMessageStartingWith("weight must be a number of at least 1");
    }
  }

  @Test
  void theBackwardServiceRefusesDerivedPredicatesByName() {
    BoolFact safe = domain.derived("safe");
    Task task = domain.rule(safe, there.isTrue()).goal(safe.isTrue()).build();
    Answer answer =
        service("goap-backward").prepare(task).solve(task.initial(), Budget.unlimited());
    assertThat(((Answer.Failed) answer).reason())
        .isEqualTo("backward search does not support derived predicates (safe in the goal)");
  }
}
