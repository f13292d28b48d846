package dev.replan.games.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.games.Play;
import dev.replan.planning.Action;
import dev.replan.planning.ActionRef;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.worlds.Agent;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GauntletTest {
  private static final WorldKind KIND = new GauntletKind();

  /** Tries every order of actions, and shares nothing with the planner but the domain. */
  private static double leastDamage(State state, Map<String, Double> known) {
    if (Fighting.TASK.goal().holds(state)) {
      return 0;
    }
    String key = Fighting.TASK.describe(state);
    Double least = known.get(key);
    if (least == null) {
      least = leastDamageOnTheSpot(state, known);
      for (ActionRef declared : Fighting.RUN.all()) {
        Action run = Fighting.TASK.action(declared);
        if (run.isApplicable(state)) {
          least =
              Math.min(
                  least,
                  run.cost(state) + leastDamageOnTheSpot(Fighting.TASK.apply(run, state), known));
        }
      }
      known.put(key, least);
    }
    return least;
  }

  private static double leastDamageOnTheSpot(State state, Map<String, Double> known) {
    return Fighting.TASK.actions().stream()
        .filter(action -> !action.name().startsWith("run") && action.isApplicable(state))
        .mapToDouble(
            action -> action.cost(state) + leastDamage(Fighting.TASK.apply(action, state), known))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  @Test
  void theFirstPlanFellsEveryEnemyWithTheLeastDamage() {
    for (World world : Play.worlds(KIND, "{enemies: 4, health: 250, count: 8}")) {
      Task task = world.task();
      Play play = Play.undisturbed(world, new PlanningFighter());
      Plan first = new Plan(play.all(Event.Kind.PLAN_ADOPTED).get(0).actions());
      double least = leastDamage(task.initial(), new HashMap<>());
      assertThat(play.plans().get(0))
          .filteredOn(step -> step.matches("(punch|shoot) .*"))
          .hasSize(4);
      assertThat(first.cost(task, task.initial())).isCloseTo(least, within(1e-9));
      // Damage comes at whole seconds, so each enemy deals up to a second's less than planned.
      assertThat(250 - play.result().measures().get("health")).isBetween(least - 4 * 3, least + 1);
    }
  }

  @Test
  void bothFightersLootTheFallenAndReload() {
    for (Agent fighter : List.of(new PlanningFighter(), new ReactiveFighter())) {
      List<String> fights =
          Play.worlds(KIND, "{enemies: 6, health: 250, count: 8}").stream()
              .map(world -> String.join(",", Play.undisturbed(world, fighter).done()))
              .toList();
      assertThat(fights)
          .anyMatch(
              fight -> fight.matches(".*punch.*take the gun.*shoot.*take the clip.*reload.*"));
    }
  }

  @Test
  void aFighterFallsWhenItsHealthIsGone() {
    Play play = Play.undisturbed(Play.world(KIND, "{health: 5}"), new ReactiveFighter());
    assertThat(play.result().outcome()).isEqualTo(Outcome.FAILURE);
    assertThat(play.result().elapsed()).isEqualTo(1);
  }
}
