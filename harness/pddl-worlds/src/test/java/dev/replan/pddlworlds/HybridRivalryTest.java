package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Player;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code hybrid} against a meddler that pushes it along the roads of a map. */
class HybridRivalryTest {
  private static final String DOMAIN =
      """
      (:predicates (at ?p) (road ?p ?q) (open) (won) (end ?p) (on ?s) (switch ?s))
      (:action walk :parameters (?p ?q) :precondition (and (at ?p) (road ?p ?q))
        :effect (and (not (at ?p)) (at ?q)))
      (:action pass :parameters (?p) :precondition (and (at ?p) (end ?p) (open)) :effect (won))
      (:action light :parameters (?s) :precondition (switch ?s) :effect (on ?s))
      """;

  /** One hand in ten moves at each change, and two changes come in the time of an action. */
  private static final Interference HOSTILE = new Interference(0.5, 0.1, 0);

  private static final int PLACES = 15;
  private static final int MAPS = 12;
  private static final int EPISODES = 40;
  private static final int TURNS = 60;

  /** The roads from each place. Two ways lead from 0 to 4. */
  private static final int[][] FORK = {
    {1, 5}, {0, 2}, {1, 3}, {2, 9}, {}, {6}, {7}, {8}, {10}, {3, 4}, {11}, {4}
  };

  @Test
  void winsNearlyAsOftenAsIsPossibleOnRandomMaps() {
    double shortfall = 0;
    double lead = 0;
    for (int seed = 0; seed < MAPS; seed++) {
      int[][] roads = randomRoads(new Random(seed));
      World world = world(roads, "", "(at p%d)".formatted(PLACES - 1), "");
      double best = bestChance(roads);
      double rate = rate(world, SmallWorlds.hybrid());
      assertThat(rate).as("map %d", seed).isLessThan(best + SmallWorlds.noise(best, EPISODES));
      shortfall += (best - rate) / MAPS;
      lead += (rate - rate(world, SmallWorlds.hybrid("rivalry"))) / MAPS;
    }
    assertThat(shortfall).isLessThan(0.1);
    assertThat(lead).isGreaterThan(0.15);
  }

  @Test
  void waitsForAGateThatNoActionOpens() {
    World world = world(FORK, "(end p4)", "(won)", ", volatile: {open: helpful-when-true}");

    assertThat(
            SmallWorlds.play(world, SmallWorlds.hybrid(), new Interference(2, 0.1, 0.5), 600, 30))
        .allMatch(EpisodeResult::success);
  }

  @Test
  void soonGivesUpListingALargeTask() {
    World world = forkWithSwitches(30);

    assertThat(SmallWorlds.play(world, SmallWorlds.hybrid(), HOSTILE, 1000, 3))
        .allMatch(result -> result.success() && result.deliberation() < 0.5);
  }

  @Test
  void listsNoMoreThanItCanAffordWhereThinkingIsDear() {
    World world = forkWithSwitches(7);
    Deliberation dear = new Deliberation.Modelled(0, 0, 0.01);

    assertThat(meanThought(world, SmallWorlds.hybrid().with(dear)))
        .isLessThan(meanThought(world, SmallWorlds.hybrid("rivalry").with(dear)) + 1);
  }

  /** Each switch doubles the number of states. */
  private static World forkWithSwitches(int count) {
    return world(
        FORK,
        IntStream.range(0, count).mapToObj("(switch s%d)"::formatted).collect(Collectors.joining()),
        "(and (at p4) (on s0))",
        "");
  }

  /** Two ways of any length, which part after two steps. Most of their roads also lead back. */
  private static int[][] randomRoads(Random random) {
    boolean[][] linked = new boolean[PLACES][PLACES];
    int second = 7 + random.nextInt(3);
    for (int to = 1; to < PLACES; to++) {
      int from = to == second ? 2 : to - 1;
      linked[from][to] = true;
      linked[to][from] = from <= 2 || random.nextInt(3) > 0;
    }
    linked[second - 1][PLACES - 1] = true;
    return Arrays.stream(linked)
        .map(row -> IntStream.range(0, PLACES).filter(to -> row[to]).toArray())
        .toArray(int[][]::new);
  }

  /** The exact optimum for one who knows the meddler, by induction over the turns that are left. */
  private static double bestChance(int[][] roads) {
    double[][] pushed = pushesInATurn(roads);
    double[] chance = new double[PLACES];
    chance[PLACES - 1] = 1;
    for (int turn = 0; turn < TURNS; turn++) {
      double[] later = chance.clone();
      for (int from = 0; from < PLACES - 1; from++) {
        chance[from] = 0;
        for (int to : roads[from]) {
          double sum = 0;
          for (int at = 0; at < PLACES; at++) {
            sum += pushed[from][at] * later[at == from ? to : at];
          }
          chance[from] = Math.max(chance[from], sum);
        }
      }
    }
    return chance[0];
  }

  /** Returns the chances of where the meddler leaves the agent, in a thousand slices of a turn. */
  private static double[][] pushesInATurn(int[][] roads) {
    int[] distance = distances(roads);
    double[][] pushed = new double[PLACES][];
    for (int from = 0; from < PLACES; from++) {
      double[] where = new double[PLACES];
      where[from] = 1;
      for (int slice = 0; slice < 1000; slice++) {
        double[] changed = where;
        for (int hand = 0; hand < 10; hand++) {
          changed = mix(changed, pushOnce(changed, roads, distance), HOSTILE.impact());
        }
        where = mix(where, changed, 0.001 / HOSTILE.delay());
      }
      pushed[from] = where;
    }
    return pushed;
  }

  private static double[] pushOnce(double[] where, int[][] roads, int[] distance) {
    double[] after = new double[PLACES];
    for (int from = 0; from < PLACES; from++) {
      int here = distance[from];
      int[] back = Arrays.stream(roads[from]).filter(to -> distance[to] > here).toArray();
      int[] ends = back.length == 0 || here == 0 ? new int[] {from} : back;
      for (int to : ends) {
        after[to] += where[from] / ends.length;
      }
    }
    return after;
  }

  private static double[] mix(double[] usual, double[] other, double share) {
    return IntStream.range(0, PLACES)
        .mapToDouble(i -> (1 - share) * usual[i] + share * other[i])
        .toArray();
  }

  private static int[] distances(int[][] roads) {
    int[] distance = new int[PLACES];
    Arrays.fill(distance, 0, PLACES - 1, PLACES);
    for (int round = 0; round < PLACES; round++) {
      for (int from = 0; from < PLACES; from++) {
        for (int to : roads[from]) {
          distance[from] = Math.min(distance[from], distance[to] + 1);
        }
      }
    }
    return distance;
  }

  private static World world(int[][] roads, String facts, String goal, String settings) {
    StringBuilder problem = new StringBuilder("(:objects");
    IntStream.range(0, 30).forEach(i -> problem.append(" p%d s%d".formatted(i, i)));
    problem.append(") (:init (at p0) ").append(facts);
    for (int from = 0; from < roads.length; from++) {
      for (int to : roads[from]) {
        problem.append("(road p%d p%d)".formatted(from, to));
      }
    }
    return SmallWorlds.of(DOMAIN, problem + ") (:goal " + goal + ")", "meddler: true" + settings);
  }

  private static double rate(World world, Player player) {
    return SmallWorlds.successRate(SmallWorlds.play(world, player, HOSTILE, TURNS + 0.5, EPISODES));
  }

  private static double meanThought(World world, Player player) {
    return SmallWorlds.play(world, player, HOSTILE, TURNS, 5).stream()
        .collect(Collectors.averagingDouble(EpisodeResult::deliberation));
  }
}
