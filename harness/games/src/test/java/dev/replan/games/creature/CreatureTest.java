package dev.replan.games.creature;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.Play;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.kit.Draws;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CreatureTest {
  private static final World MEADOW = habitat("{meals: 4, map: ['C..r.....f.....b...f......b']}");

  static List<Agent> agents() {
    return List.of(new PlanningCreature(), new ReactiveCreature());
  }

  private static World habitat(String settings) {
    return Play.world(new CreatureKind(), settings);
  }

  @ParameterizedTest
  @MethodSource("agents")
  void itStartsKnowingNothingAndInvestigatesEachThingOnce(Agent agent) {
    Play play = Play.undisturbed(MEADOW, agent);
    assertThat(play.events().get(0).picture()).containsExactly("@..?.....?.....?...?......?");
    assertThat(play.done()).startsWith("step east", "step east", "step east", "sniff");
    assertThat(play.done("sniff"))
        .map(event -> event.state().get(Habitat.FAMILIAR))
        .containsExactly(1, 2, 3, 4, 5);
  }

  @ParameterizedTest
  @MethodSource("agents")
  void itEatsWhenHungryAndOnlyThen(Agent agent) {
    Play play = Play.undisturbed(MEADOW, agent);
    assertThat(play.result().success()).isTrue();
    assertThat(play.done("eat")).hasSize(4);
    assertThat(play.done("pick up"))
        .hasSize(4)
        .allMatch(event -> event.state().get(Habitat.HUNGER) >= Habitat.APPETITE);
  }

  @ParameterizedTest
  @MethodSource("agents")
  void itWalksStraightToFoodThatItRemembersAndCannotSee(Agent agent) {
    World corridor = habitat("{meals: 1, map: ['fC......................................']}");
    int outOfSight = 0;
    for (int seed = 0; seed < 6; seed++) {
      Play play = Play.of(corridor, Play.player(agent), Interference.NONE, seed);
      List<String> hungry =
          play.all(Event.Kind.ACTION_DONE).stream()
              .filter(event -> event.time() > Habitat.APPETITE + 0.6)
              .map(event -> event.actions().get(0).name())
              .toList();
      assertThat(hungry).endsWith("pick up", "eat").isSubsetOf("step west", "pick up", "eat");
      outOfSight += hungry.size() > 10 ? 1 : 0;
    }
    assertThat(outOfSight).isPositive();
  }

  @ParameterizedTest
  @MethodSource("agents")
  void itSleepsInItsCaveWhenNightFalls(Agent agent) {
    List<Event> naps = Play.undisturbed(MEADOW, agent).done("nap");
    assertThat(naps).allMatch(nap -> nap.state().get(Habitat.ASLEEP));
    assertThat(naps).allMatch(nap -> nap.picture().get(0).startsWith("z"));
    assertThat(naps.get(0).state().get(Habitat.NIGHT)).isTrue();
    assertThat(naps).anyMatch(nap -> nap.state().get(Habitat.TIREDNESS) < 10);
  }

  @ParameterizedTest
  @MethodSource("agents")
  void itLivesOnFoodThatIsLaidOutAndStarvesIfThatIsTaken(Agent agent) {
    World pen = habitat("{map: ['C..s..f']}");
    Play fed = Play.of(pen, Play.player(agent), new Interference(5, 1, 1), 1);
    Play robbed = Play.of(pen, Play.player(agent), new Interference(1, 1, 0), 1);
    assertThat(fed.result().success()).isTrue();
    assertThat(robbed.result().outcome()).isEqualTo(Outcome.FAILURE);
    assertThat(robbed.done()).doesNotContain("eat");
  }

  @Test
  void hungerInterruptsWanderingAndNothingInterruptsAMeal() {
    List<String> dropped =
        Play.worlds(new CreatureKind(), "{count: 3}").stream()
            .map(
                world ->
                    Play.of(
                        world,
                        Play.player(new PlanningCreature()),
                        new Interference(5, 0.2, 0.5),
                        1))
            .flatMap(play -> play.texts(Event.Kind.PLAN_DROPPED).stream())
            .toList();
    assertThat(dropped).contains("'feed' interrupts 'wander'", "'explore' interrupts 'wander'");
    assertThat(dropped).noneMatch(reason -> reason.startsWith("'wander' interrupts"));
    assertThat(dropped).noneMatch(reason -> reason.matches("'(rest|explore)' interrupts 'feed'"));
  }

  @Test
  void theNetworkPlansAWholeMealAndAWholeNight() {
    assertThat(Play.undisturbed(MEADOW, new PlanningCreature()).plans())
        .contains(
            List.of("take food", "eat"),
            List.of("pick fruit", "eat"),
            List.of("go home", "enter cave", "sleep", "leave cave"));
  }

  @Test
  void aMemoryStaysUntilTheCreatureSeesOtherwise() {
    Habitat habitat = (Habitat) habitat("{map: ['fC..........']}").start(Interference.NONE, 1);
    Creature creature =
        new Creature(habitat, new Draws(1), deed -> habitat.apply(Habitat.CONTROLS.action(deed)));
    assertThat(creature.knows(Look.UNFAMILIAR)).isFalse();
    habitat.things.get(0).investigate();
    walk(creature, habitat, 11);
    habitat.interfere(0, false);
    creature.lookAround();
    assertThat(creature.knows(Look.FOOD)).isTrue();
    walk(creature, habitat, 6);
    assertThat(creature.knows(Look.FOOD)).isFalse();
  }

  private static void walk(Creature creature, Habitat habitat, int cell) {
    while (habitat.cell() != cell) {
      creature.stepTowards(cell);
      habitat.playFrame();
    }
  }
}
