package dev.replan.games.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.Play;
import dev.replan.games.duel.Combo.Resource;
import dev.replan.games.duel.Duelling.Spending;
import dev.replan.planning.State;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.InactiveAgent;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DuelTest {
  private static final int NO_WIN = 1000;

  /** A duel's rules written out again, to be solved by trying everything. */
  private record Position(int fire, int frost, int storm, int health, int opponent) {
    static Position of(State state) {
      List<Integer> piles = Duelling.PILE.all().stream().map(state::value).toList();
      return new Position(
          piles.get(0),
          piles.get(1),
          piles.get(2),
          state.get(Duelling.HEALTH),
          state.get(Duelling.OPPONENT));
    }

    int cheapestWin(Map<Position, Integer> known) {
      if (fire < 0 || frost < 0 || storm < 0) {
        return NO_WIN;
      }
      if (opponent <= 0 || health <= 0) {
        return opponent <= 0 ? 0 : NO_WIN;
      }
      if (!known.containsKey(this)) {
        int best = NO_WIN;
        for (Combo combo : Combo.ALL) {
          best = Math.min(best, combo.price() + after(combo).cheapestWin(known));
        }
        known.put(this, best);
      }
      return known.get(this);
    }

    private Position after(Combo combo) {
      return new Position(
          fire - combo.price(Resource.FIRE),
          frost - combo.price(Resource.FROST),
          storm - combo.price(Resource.STORM),
          Math.min(20, health - 3 + (combo == Combo.MEND ? 10 : 0)),
          opponent - combo.damage);
    }
  }

  private static World duel(String settings) {
    return Play.world(new DuelKind(), settings);
  }

  private static int spent(Play play) {
    return play.all(Event.Kind.ACTION_DONE).stream()
        .mapToInt(event -> Duelling.combo(event.actions().get(0)).price())
        .sum();
  }

  @Test
  void theCheapestWinningCombosAreChosen() {
    Map<Position, Integer> known = new HashMap<>();
    int wins = 0;
    for (World world : Play.worlds(new DuelKind(), "{theft: 0, count: 25}")) {
      int cheapest = Position.of(world.task().initial()).cheapestWin(known);
      Play play = Play.undisturbed(world, new PlanningDuellist());
      assertThat(play.result().success() ? spent(play) : NO_WIN).isEqualTo(cheapest);
      wins += play.result().success() ? 1 : 0;
    }
    assertThat(wins).isBetween(1, 24);
  }

  @Test
  void bothAgentsHealWhenTheyWouldFallFirst() {
    World world = duel("{fire: 4, frost: 3, storm: 1, health: 3, opponent: 12, theft: 0}");
    for (var agent : List.of(new PlanningDuellist(), new ReactiveDuellist())) {
      assertThat(Play.undisturbed(world, agent).done())
          .containsExactly("cast mend", "cast steam", "cast steam");
    }
  }

  @Test
  void theOpponentStealsOnceFromTheLargestPile() {
    Simulation duel =
        duel("{fire: 3, frost: 9, storm: 5, health: 20, theft: 2}").start(Interference.NONE, 1);
    for (int frost : new int[] {9, 8, 8, 8}) {
      duel.apply(Duelling.cast(Combo.SPARK));
      assertThat(duel.state().get(Duelling.PILE.of(Resource.FROST))).isEqualTo(frost);
      assertThat(duel.state().get(Duelling.PILE.of(Resource.FIRE))).isEqualTo(3);
    }
  }

  @Test
  void thePlanHealsAfterATheft() {
    int rescued = 0;
    for (World deal : Play.worlds(new DuelKind(), "{theft: 1, count: 25}")) {
      Play play = Play.undisturbed(deal, new PlanningDuellist());
      State robbed = play.all(Event.Kind.ACTION_DONE).get(0).state();
      assertThat(robbed.get(Duelling.ROBBED)).isTrue();
      assertThat(play.result().success())
          .isEqualTo(Position.of(robbed).cheapestWin(new HashMap<>()) < NO_WIN);
      assertThat(play.all(Event.Kind.ACTION_FAILED)).isEmpty();
      rescued += play.result().success() && !play.done().equals(play.plans().get(0)) ? 1 : 0;
    }
    assertThat(rescued).isPositive();
  }

  @Test
  void thePlanHealsAfterAnOverspend() {
    int healed = 0;
    for (World deal : Play.worlds(new DuelKind(), "{deal: 9, theft: 0, count: 25}")) {
      Play play =
          Play.of(deal, Play.player(new PlanningDuellist()), new Interference(1, 0.5, 0), 1);
      assertThat(play.all(Event.Kind.ACTION_FAILED)).isEmpty();
      if (play.result().success() && play.texts(Event.Kind.NOTE).toString().contains("healed")) {
        assertThat(play.events()).anyMatch(e -> e.state().get(Duelling.SPENT) == Spending.MORE);
        assertThat(play.done()).isNotEqualTo(play.plans().get(0));
        healed++;
      }
    }
    assertThat(healed).isPositive();
  }

  @Test
  void aTouchedPilePaysOneUnitMoreOrFewerOnce() {
    World world = duel("{fire: 9, health: 20, theft: 0}");
    for (int friendliness = 0; friendliness <= 1; friendliness++) {
      Simulation duel = world.start(new Interference(0.001, 1, friendliness), 1);
      duel.change();
      duel.apply(Duelling.cast(Combo.EMBER));
      duel.apply(Duelling.cast(Combo.EMBER));
      assertThat(duel.state().get(Duelling.PILE.of(Resource.FIRE))).isEqualTo(4 + 2 * friendliness);
    }
  }

  @Test
  void anAgentThatWaitsForfeitsItsTurns() {
    Play play = Play.undisturbed(duel("{health: 9}"), new InactiveAgent());
    assertThat(play.result().outcome()).isEqualTo(Outcome.FAILURE);
    assertThat(play.result().elapsed()).isEqualTo(9);
  }

  @Test
  void aPlanningAgentNoticesTheftAndSurchargesBeforeItsNextCast() {
    Player planning = Player.of(new PlanningAgent()).with(BoundedPlanner.of(Play.planner("goap")));
    List<String> reasons = new ArrayList<>();
    for (World world : Play.worlds(new DuelKind(), "{count: 10}")) {
      Play play = Play.of(world, planning, new Interference(1, 0.6, 0), 1);
      assertThat(play.all(Event.Kind.ACTION_FAILED)).isEmpty();
      reasons.addAll(play.texts(Event.Kind.PLAN_DROPPED));
    }
    assertThat(reasons).anyMatch(reason -> reason.endsWith("is no longer possible"));
  }
}
