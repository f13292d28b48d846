package dev.replan.maze.internal.clairvoyant;

import static dev.replan.worlds.agents.Trials.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.YamlFiles;
import dev.replan.maze.GreedyAgent;
import dev.replan.maze.MazeRules;
import dev.replan.maze.MazeSimulation;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.Mazes;
import dev.replan.maze.RandomAgent;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.agents.Trials;
import dev.replan.worlds.agents.Trials.Trial;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.hybrid.HybridAgent;
import dev.replan.worlds.kit.Draws;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClairvoyantAgentTest {
  private static final Agent CLAIRVOYANT = new ClairvoyantAgent();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{gaps: fixed, reaction: 0, push: 0.5, doors: exact}",
        "{gaps: uniform, door-test: 1, push-effect: 0, wake: 2}",
        "{door-test: 0, move: 0.3}"
      })
  void timetableNeverMeetsAClosedDoorAndTheBoundHoldsForEveryAgent(String rules) {
    List<Player> others =
        List.of(
            Player.of(new RandomAgent()),
            Player.of(new GreedyAgent()),
            player(new PlanningAgent(), 0),
            player(new HybridAgent(), 0));
    int wins = 0;
    int winsOfOthersOnly = 0;
    for (Trial trial :
        Trials.on(
            Mazes.generate("{size: 4x4, count: 5, seed: 4}"),
            MazeRules.read(YamlFiles.parse(rules, "test", Path.of(""))),
            25)) {
      List<Event> events = new ArrayList<>();
      EpisodeResult result = Episodes.trace(trial.with(player(CLAIRVOYANT, 5)), events::add);
      List<EpisodeResult> all = new ArrayList<>(List.of(result));
      others.forEach(other -> all.add(trial.play(other)));

      assertThat(events).noneMatch(event -> event.kind() == Event.Kind.ACTION_FAILED);
      assertThat(result.deliberation()).isZero();
      assertThat(result.calls().unsolvable() + result.calls().gaveUp())
          .isEqualTo(result.success() ? 0 : 1);
      double bound = bound(trial);
      assertThat(all).filteredOn(EpisodeResult::success).allMatch(won -> won.elapsed() >= bound);
      wins += result.success() ? 1 : 0;
      winsOfOthersOnly +=
          !result.success() && all.stream().anyMatch(EpisodeResult::success) ? 1 : 0;
    }
    assertThat(wins).isGreaterThan(50);
    assertThat(winsOfOthersOnly).isZero();
  }

  /** With no buttons the easier problem is the real one, so two unlike methods must agree. */
  @Test
  void withoutButtonsItMeetsTheBound() {
    int proofs = 0;
    List<Trial> trials = Trials.on(List.of(Mazes.parse("{size: 5x4}")), MazeRules.DEFAULT, 100);
    for (Trial trial : trials) {
      EpisodeResult result = trial.play(player(CLAIRVOYANT));
      if (result.success()) {
        assertThat(result.elapsed()).isCloseTo(bound(trial), within(1e-4));
      } else {
        assertThat(result.calls().unsolvable()).isEqualTo(1);
        proofs++;
      }
    }
    assertThat(proofs).isBetween(3, trials.size() - 5);
  }

  @Test
  void cutOffIsNotTakenForAProof() {
    Agent hasty = CLAIRVOYANT.configure(YamlFiles.parse("{cut-off: 1}", "test", Path.of("")));
    Trial trial = new Trial(Mazes.figure1(), Interference.NONE, 0, 60);

    assertThat(trial.play(player(hasty)).calls())
        .isEqualTo(new EpisodeResult.CallCounts(1, 0, 1, 0));
  }

  private static double bound(Trial trial) {
    MazeWorld world = trial.world();
    var maze =
        (MazeSimulation) world.start(trial.interference(), Draws.derive(trial.seed(), "world"));
    Future future = new Future(world.layout(), maze.state(), maze.comingChanges(), trial.timeout());
    return EarliestArrival.of(new Atlas(world.layout()), future, world.rules(), trial.timeout());
  }
}
