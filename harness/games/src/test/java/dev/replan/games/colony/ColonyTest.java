package dev.replan.games.colony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.Play;
import dev.replan.planning.Plan;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.episode.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColonyTest {
  private static final WorldKind KIND = new ColonyKind();

  @ParameterizedTest
  @ValueSource(strings = {"house", "sword", "gold"})
  void theScriptFillsEveryOrderWithoutAFailedStep(String order) {
    for (World world : Play.worlds(KIND, "{order: " + order + ", count: 5}")) {
      Play play = Play.undisturbed(world, new ReactiveVillager());
      assertThat(play.result().success()).isTrue();
      assertThat(play.all(Event.Kind.ACTION_FAILED)).isEmpty();
    }
  }

  @Test
  void whereNothingChangesThePlannerTakesWhatItsFirstPlanCostsOrLess() {
    World world = Play.world(KIND, "{order: house}");
    Play play = Play.undisturbed(world, new PlanningVillager());
    Plan plan = new Plan(play.all(Event.Kind.PLAN_ADOPTED).get(0).actions());
    assertThat(play.result().success()).isTrue();
    assertThat(play.all(Event.Kind.ACTION_FAILED)).isEmpty();
    assertThat(play.result().elapsed() - play.result().deliberation())
        .isLessThan(plan.cost(world.task(), world.task().initial()) + 1e-6);
  }

  @Test
  void hostileChangesDepleteStealAndBreakAndFriendlyOnesGive() {
    Economy economy = ((ColonyWorld) Play.world(KIND, "{gold: 30, prices: {axe: 9}}")).economy();
    Simulation hostile = new ColonySimulation(economy, new Interference(1, 1, 0), 1);
    hostile.apply(economy.walk(Venue.HOME, Venue.MARKET));
    hostile.apply(economy.task.action("buy axe"));
    assertThat(hostile.change()).isTrue();
    assertThat(hostile.state().value(economy.fact(Ware.GOLD))).isEqualTo(10);
    assertThat(economy.has(1, Ware.AXE).holds(hostile.state())).isFalse();
    assertThat(Venue.SOURCES).noneMatch(venue -> economy.isOpen(venue, hostile.state()));
    assertThat(ColonySimulation.MEASURES.stream().map(hostile::measure))
        .containsExactly(
            (double) economy.settlement.walk(Venue.HOME, Venue.MARKET), 1.0, 11.0, 1.0);

    Simulation friendly = new ColonySimulation(economy, new Interference(1, 1, 1), 1);
    friendly.change();
    assertThat(friendly.state().value(economy.fact(Ware.GOLD))).isEqualTo(31);
    assertThat(Ware.TOOLS).noneMatch(tool -> economy.has(1, tool).holds(friendly.state()));
  }

  @Test
  void noDetourIsShorterThanTheDirectWalk() {
    for (World world : Play.worlds(KIND, "{count: 5}")) {
      Settlement map = ((ColonyWorld) world).economy().settlement;
      for (Venue from : Venue.ALL) {
        for (Venue to : Venue.ALL) {
          assertThat(Venue.ALL)
              .allMatch(via -> map.walk(from, via) + map.walk(via, to) >= map.walk(from, to));
        }
      }
    }
  }
}
