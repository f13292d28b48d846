package dev.replan.games.bakery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.Play;
import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Answer;
import dev.replan.planning.goap.Goap;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Player;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BakeryTest {
  private static final World BAKERY = Play.world(new BakeryKind(), "{walk: 3s}");
  private static final World NO_EGGS = Play.world(new BakeryKind(), "{walk: 3s, sold-out: [egg]}");

  private static void assertSevenSteps(Play play) {
    List<String> steps = play.done();
    assertThat(play.result().success()).isTrue();
    assertThat(steps).hasSize(7).startsWith("go shop").endsWith("go kitchen", "bake");
    assertThat(steps.subList(1, 5))
        .containsExactlyInAnyOrder("buy flour", "buy sugar", "buy egg", "buy egg");
    assertThat(play.result().elapsed() - play.result().deliberation()).isBetween(10.999, 11.001);
  }

  @ParameterizedTest
  @ValueSource(strings = {"goap", "goap-optimal", "goap-embedded", "goap-backward"})
  void theCakeTakesSevenStepsForwardAndBackward(String planner) {
    for (Agent agent : List.of(new PlanningAgent(), new PlanningBaker())) {
      Player player = Player.of(agent).with(BoundedPlanner.of(Play.planner(planner)));
      Play play = Play.of(BAKERY, player, Interference.NONE, 1);
      assertSevenSteps(play);
      assertThat(play.plans()).containsExactly(play.done());
    }
  }

  @Test
  void theShoppingListIsAsQuick() {
    assertSevenSteps(Play.undisturbed(BAKERY, new ReactiveBaker()));
  }

  @Test
  void theTaskCanBeWrittenForOutsidePlanners() throws Exception {
    GroundPddl pddl = GroundPddl.of(BAKERY.task(), GroundPddl.Costs.OMIT);
    assertThat(pddl.from(BAKERY.task().initial()).domain()).contains(":action");
  }

  @Test
  void noPlanNamesWhatIsSoldOut() {
    Answer answer = Goap.forward(NO_EGGS.task()).plan(NO_EGGS.task().initial());
    assertThat(((Answer.Unsolvable) answer).reason()).contains("stock egg");
  }

  @Test
  void withoutEggsOnlyLesserGoalsGetTheBakerToTheShop() {
    assertThat(Play.undisturbed(NO_EGGS, new PlanningAgent()).done()).isEmpty();
    for (Agent agent : List.of(new PlanningBaker(), new ReactiveBaker())) {
      assertThat(Play.undisturbed(NO_EGGS, agent).done())
          .containsExactly("go shop", "buy flour", "buy sugar");
    }
  }

  @Test
  void stockThatArrivesWakesEveryAgent() {
    for (Agent agent : List.of(new PlanningAgent(), new PlanningBaker(), new ReactiveBaker())) {
      for (int seed = 0; seed < 5; seed++) {
        Play play = Play.of(NO_EGGS, Play.player(agent), new Interference(20, 0.5, 1), seed);
        assertThat(play.result().success()).isTrue();
      }
    }
  }

  @Test
  void aFriendlyChangeFillsShelfAndBasketAndAHostileOneEmptiesThem() {
    Simulation friendly = NO_EGGS.start(new Interference(1, 1, 1), 1);
    friendly.change();
    assertThat(friendly.state().get(Baking.SHELF.of(Ingredient.EGG))).isEqualTo(2);
    assertThat(friendly.state().get(Baking.BASKET.of(Ingredient.EGG))).isEqualTo(1);

    Simulation hostile = BAKERY.start(new Interference(1, 1, 0), 1);
    for (String action : List.of("go shop", "buy egg", "buy egg")) {
      hostile.apply(Baking.TASK.action(action));
    }
    hostile.change();
    assertThat(hostile.state().get(Baking.SHELF.of(Ingredient.FLOUR))).isZero();
    assertThat(hostile.state().get(Baking.BASKET.of(Ingredient.EGG))).isEqualTo(1);
  }

  @Test
  void whoeverActsTheChangesComeAtTheSameTimes() {
    Interference lively = new Interference(0.5, 0.3, 0.4);
    List<Double> schedule = new ArrayList<>();
    for (Simulation idle = BAKERY.start(lively, 7); schedule.size() < 20; idle.change()) {
      schedule.add(idle.nextChange());
    }
    Simulation busy = BAKERY.start(lively, 7);
    for (double time : schedule) {
      Baking.TASK.actions().stream()
          .filter(action -> action.isApplicable(busy.state()))
          .reduce((first, last) -> last)
          .ifPresent(busy::apply);
      assertThat(busy.nextChange()).isEqualTo(time);
      busy.change();
    }
  }
}
