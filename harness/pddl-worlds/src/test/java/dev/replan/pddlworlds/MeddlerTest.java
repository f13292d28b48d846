package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MeddlerTest {
  /** Makes a map of one-way roads with tolls. Ignoring deletes hides that the coins can run out. */
  private static World tolls(long seed, String meddler) {
    Random random = new Random(seed);
    StringBuilder roads = new StringBuilder();
    for (int i = 0; i < 9; i++) {
      roads.append("(%s t%d t%d)".formatted(i % 4 == 0 ? "toll" : "road", i, i + 1));
      String kind = random.nextBoolean() ? "toll" : "road";
      roads.append("(%s t%d t%d)".formatted(kind, random.nextInt(9), random.nextInt(7)));
    }
    return SmallWorlds.of(
        """
        (:types town coin) (:predicates (at ?t) (road ?a ?b) (toll ?a ?b) (has ?c))
        (:action drive :parameters (?a ?b - town) :precondition (and (at ?a) (road ?a ?b))
          :effect (and (not (at ?a)) (at ?b)))
        (:action pay :parameters (?a ?b - town ?c - coin)
          :precondition (and (at ?a) (toll ?a ?b) (has ?c))
          :effect (and (not (at ?a)) (at ?b) (not (has ?c))))
        """,
        "(:objects t0 t1 t2 t3 t4 t5 t6 t7 t8 t9 - town a b c d - coin) (:goal (at t9))"
            + "(:init (at t0) (has a) (has b) (has c) (has d) %s)".formatted(roads),
        "meddler: " + meddler);
  }

  private static Set<State> reachable(Task task, State from) {
    Set<State> seen = new HashSet<>(List.of(from));
    Deque<State> todo = new ArrayDeque<>(seen);
    while (!todo.isEmpty()) {
      State state = todo.pop();
      task.actions().stream()
          .filter(action -> action.isApplicable(state))
          .map(action -> task.apply(action, state))
          .filter(seen::add)
          .forEach(todo::push);
    }
    return seen;
  }

  /** Returns how many changes ended in a dead end, and checks that actions lead to each. */
  private static int deadEnds(String meddler) {
    int deadEnds = 0;
    int changes = 0;
    for (long seed = 0; seed < 30; seed++) {
      World world = tolls(seed, meddler);
      Task task = world.task();
      Simulation simulation = world.start(new Interference(1, 0.15, 0.5), seed);
      for (int i = 0; i < 15; i++) {
        State before = simulation.state().snapshot();
        changes += simulation.change() ? 1 : 0;
        State after = simulation.state().snapshot();
        assertThat(reachable(task, before)).contains(after);
        deadEnds += reachable(task, after).stream().anyMatch(task.goal()::holds) ? 0 : 1;
      }
    }
    assertThat(changes).isGreaterThan(60);
    return deadEnds;
  }

  @Test
  void reachesOnlyWhatActionsReachAndNoDeadEndUnlessReckless() {
    assertThat(deadEnds("true")).isZero();
    assertThat(deadEnds("reckless")).isPositive();
  }

  @Test
  void neverTurnsTheActionUnderWayIntoAFatalOne() {
    String domain =
        """
     (:predicates (lid) (lit) (ruined) (won))
     (:action open :precondition (and (lid) (not (lit))) :effect (not (lid)))
     (:action close :precondition (not (lid)) :effect (lid))
     (:action light :effect (and (lit) (when (not (lid)) (ruined))))
     (:action serve :precondition (and (lit) (lid) (not (ruined))) :effect (won))
     """;
    World world = SmallWorlds.of(domain, "(:init (lid)) (:goal (won))", "meddler: true");
    assertThat(
            SmallWorlds.play(
                world, SmallWorlds.freeThinker("goap"), new Interference(1, 0.2, 0), 500, 30))
        .allMatch(EpisodeResult::success);
  }

  @Test
  void hostileWorldsTakeLongerThanCalmOrFriendlyOnes() {
    World world =
        PddlWorldTest.load(SmallWorlds.DOMAINS.resolve("deliveries"), "p2.pddl", "meddler: true");
    double calm = meanTime(world, Interference.NONE);
    double friendly = meanTime(world, new Interference(3, 0.1, 1));
    assertThat(meanTime(world, new Interference(3, 0.1, 0)))
        .isGreaterThan(1.3 * Math.max(calm, friendly));
  }

  private static double meanTime(World world, Interference condition) {
    return SmallWorlds.play(world, SmallWorlds.freeThinker("goap"), condition, 500, 10).stream()
        .mapToDouble(EpisodeResult::elapsed)
        .average()
        .orElseThrow();
  }
}
