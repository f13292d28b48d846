package dev.replan.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.InactiveAgent;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ReactiveAgentsTest {
  private static final Player INACTIVE = Player.of(new InactiveAgent());
  private static final Player GREEDY = Player.of(new GreedyAgent());
  private static final Player RANDOM = Player.of(new RandomAgent());

  private final List<String> started = new ArrayList<>();

  @Test
  void h1FollowsAClearPathInTwoMovesAndOneReaction() {
    String map = "{size: 3x1, open: [A1-B1, B1-C1]}";

    assertThat(play(map, INACTIVE, 2.125).elapsed()).isCloseTo(2.125, within(1e-9));
    assertThat(play(map, INACTIVE, 2.125).outcome()).isEqualTo(Outcome.SUCCESS);
    assertThat(play(map, INACTIVE, 2.124).outcome()).isEqualTo(Outcome.TIMEOUT);
    assertThat(play(map, INACTIVE.withReflexes(Map.of("h1", false)), 10).actions()).isZero();
  }

  @Test
  void h2PushesOnlyWhatOpensAClosedDoorAndClosesNoOpenOne() {
    String map =
        """
        size: 3x3
        start: B2
        open: [A1-B1]
        buttons:
          - {room: B2, side: north, opens: A1-B1}
          - {room: B2, side: east, opens: B1-C1, closes: A1-B1}
          - {room: B2, side: south, opens: A1-A2, closes: A2-A3}
          - {room: A1, side: east, opens: B2-C2}
        """;

    play(map, INACTIVE.withReflexes(Map.of("h2", true)), 10);

    assertThat(started).containsExactly("push b2 south");
  }

  @Test
  void greedyTakesADetourToANearerRoomAndThenStays() {
    play("{size: 4x2, start: B2, open: [B1-B2, B1-C1, C1-D1, A2-B2]}", GREEDY, 30);

    assertThat(started).containsExactly("move b2 b1", "move b1 c1", "move c1 d1");
  }

  @Test
  void randomDrawsEvenlyAmongReachableButtons() {
    play(
        """
        size: 4x1
        open: [A1-B1]
        buttons:
          - {room: A1, side: east, closes: C1-D1}
          - {room: B1, side: west, closes: C1-D1}
          - {room: B1, side: east, closes: C1-D1}
          - {room: C1, side: east, closes: C1-D1}
        """,
        RANDOM,
        5000);

    Map<String, Long> pushes =
        started.stream()
            .filter(name -> name.startsWith("push"))
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    long total = pushes.values().stream().mapToLong(n -> n).sum();
    assertThat(pushes).containsOnlyKeys("push a1 east", "push b1 west", "push b1 east");
    pushes.values().forEach(n -> assertThat((double) n / total).isCloseTo(1.0 / 3, within(0.025)));
  }

  /** One door, and every change sets it at random: the outcome has a closed form. */
  @Test
  void doorIsTestedAtTheMidpointOfAMove() {
    World world = Mazes.world(Mazes.parse("{size: 2x1, open: [A1-B1]}"));
    Interference closing = new Interference(2, 1, 0);
    int runs = 20_000;
    int successes = 0;
    for (int seed = 0; seed < runs; seed++) {
      successes +=
          Episodes.trace(new Setup(world, closing, INACTIVE, seed, 5), event -> {}).success()
              ? 1
              : 0;
    }

    assertThat((double) successes / runs).isCloseTo(Math.exp(-0.5 / 2), within(0.01));
  }

  @Test
  void agentsMeetTheSameInterference() {
    // With every door set at each change, the doors after it owe nothing to the agent.
    MazeWorld world = Mazes.world(Mazes.generate("{size: 7x7}").get(0));
    List<List<String>> streams = new ArrayList<>();
    for (Player player : List.of(INACTIVE, GREEDY, RANDOM)) {
      List<String> stream = new ArrayList<>();
      Episodes.trace(
          new Setup(world, new Interference(0.5, 1, 0.1), player, 3, 10),
          event -> {
            if (event.kind() == Event.Kind.WORLD_CHANGED) {
              stream.add(
                  event.time() + world.task().describe(event.state()).replaceFirst("at \\w+", ""));
            }
          });
      streams.add(stream);
    }

    assertThat(streams.get(0))
        .hasSizeGreaterThan(5)
        .isEqualTo(streams.get(1))
        .isEqualTo(streams.get(2));
  }

  private EpisodeResult play(String map, Player player, double timeout) {
    return Episodes.trace(
        new Setup(Mazes.world(Mazes.parse(map)), Interference.NONE, player, 1, timeout),
        event -> {
          if (event.kind() == Event.Kind.ACTION_STARTED) {
            started.add(event.actions().get(0).name());
          }
        });
  }
}
