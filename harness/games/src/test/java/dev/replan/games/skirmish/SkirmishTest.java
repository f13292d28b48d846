package dev.replan.games.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.Play;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.episode.Worker;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkirmishTest {
  private static final World YARD = Play.world(new SkirmishKind(), "{}");

  @ParameterizedTest
  @ValueSource(strings = {"rifleman", "brawler"})
  void noGuardDithersOrStallsUntilTheTimeOut(String kind) {
    List<World> worlds = Play.worlds(new SkirmishKind(), "{count: 12, guard: " + kind + "}");
    try (Worker worker = new Worker()) {
      for (Agent agent : List.of(new ReactiveGuard(), new PlanningGuard())) {
        Player player = Play.player(agent);
        for (int seed = 0; seed < 120; seed++) {
          Setup setup =
              new Setup(worlds.get(seed % 12), new Interference(1, 0.2, 0.6), player, seed, 200);
          assertThat(Episodes.run(setup, worker).outcome())
              .as("%s with seed %d", agent.name(), seed)
              .isIn(Outcome.SUCCESS, Outcome.FAILURE);
        }
      }
    }
  }

  @Test
  void onlyHostileChangesThrowGrenades() {
    Player guard = Play.player(new ReactiveGuard());
    assertThat(Play.of(YARD, guard, new Interference(1, 0.5, 0), 1).done()).contains("dive");
    assertThat(Play.of(YARD, guard, new Interference(1, 0.5, 1), 1).done()).doesNotContain("dive");
  }

  @Test
  void enemiesThatAlwaysStumbleDoNoHarm() {
    Play play = Play.of(YARD, Play.player(new ReactiveGuard()), new Interference(0.05, 1, 1), 1);
    assertThat(play.result().success()).isTrue();
    assertThat(play.events().get(play.events().size() - 1).state().get(SkirmishSimulation.HEALTH))
        .isGreaterThanOrEqualTo(GuardKind.RIFLEMAN.health - 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"goap", "goap-optimal", "goap-backward"})
  void anyPlannerCanThinkForTheGuard(String planner) {
    Player guard = Player.of(new PlanningGuard()).with(BoundedPlanner.of(Play.planner(planner)));
    World range = Play.world(new SkirmishKind(), "{map: ['@..............E..........E']}");
    assertThat(Play.of(range, guard, Interference.NONE, 1).result().success()).isTrue();
  }

  @Test
  void theBenchmarksCrowdFightsAndReplans() {
    GuardCrowd crowd = new GuardCrowd(10, new Interference(1, 0.2, 0.3));
    for (int frame = 0; frame < Arena.frames(60); frame++) {
      crowd.frame();
    }
    assertThat(crowd.finished()).isGreaterThanOrEqualTo(10);
    assertThat(crowd.searches()).isGreaterThan(10 * 30);
  }
}
