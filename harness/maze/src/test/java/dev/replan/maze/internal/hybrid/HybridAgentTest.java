package dev.replan.maze.internal.hybrid;

import static dev.replan.worlds.agents.Trials.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.maze.GreedyAgent;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.Mazes;
import dev.replan.maze.internal.clairvoyant.ClairvoyantAgent;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Reflexes;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.Thought;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.agents.Trials;
import dev.replan.worlds.agents.Trials.Trial;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.hybrid.HybridAgent;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class HybridAgentTest {
  private static final Agent HYBRID = new HybridAgent();
  private static final List<Trial> TRIALS = Trials.on("{size: 6x6, count: 20, seed: 8}", 120);
  private static final List<Trial> FEW = TRIALS.subList(120, 165);

  @Test
  void leadsGreedyAndGoapOnMapsThatItWasNotTunedOn() {
    double hybrid = successRate(player(HYBRID));

    assertThat(hybrid - successRate(Player.of(new GreedyAgent()))).isGreaterThan(0.15);
    assertThat(hybrid).isGreaterThan(successRate(player(new PlanningAgent())));
  }

  @Test
  void neverAsksForTheInsideOfTheWorld() {
    BiConsumer<Method, Object> guard =
        (method, result) -> assertThat(method.getName()).isNotEqualTo("simulation");

    for (Trial trial : FEW) {
      assertThat(trial.play(player(watched(HYBRID, guard)))).isEqualTo(trial.play(player(HYBRID)));
    }
    assertThat(FEW.get(0).play(player(watched(new ClairvoyantAgent(), guard))).outcome())
        .isEqualTo(Outcome.ERROR);
  }

  @Test
  void actsAlikeInWorldsThatHaveLookedAlikeSoFar() {
    assertThat(openingsAgree(HYBRID)).isTrue();
    assertThat(openingsAgree(new ClairvoyantAgent())).isFalse();
  }

  @Test
  void paysForAllItsWorkAtGoapsPrice() {
    for (Trial trial : FEW) {
      long[] micros = {0};
      BiConsumer<Method, Object> meter =
          (method, result) -> {
            if (result instanceof Thought thought) {
              long spent = thought.answer().effort().evaluations();
              assertThat(spent > 0 || !(thought.answer() instanceof Answer.Solved)).isTrue();
              micros[0] += (long) Math.rint(1e-9 * (double) thought.answer().effort().work() * 1e6);
            }
          };

      EpisodeResult result =
          trial.play(player(watched(HYBRID, meter)).withReflexes(Map.of("h1", false)));

      assertThat(result.outcome()).isNotEqualTo(Outcome.ERROR);
      if (result.success()) {
        assertThat(result.deliberation()).isCloseTo(micros[0] * 1e-6, within(2e-6));
      }
    }
  }

  @Test
  void takesNoStepBeforeItsThoughtIsReady() {
    for (Trial trial : FEW) {
      assertThat(trial.play(player(HYBRID, 1000).withReflexes(Map.of("h1", false))).actions())
          .isZero();
    }
  }

  @Test
  void solvesFigureOneUndisturbed() {
    assertThat(new Trial(Mazes.figure1(), Interference.NONE, 0, 60).play(player(HYBRID)).success())
        .isTrue();
  }

  @Test
  void solvesEveryUndisturbedMapThatGoapSolves() {
    for (var maze : Mazes.generate("{size: 8x8, count: 40, pull: 0.5, seed: 9}")) {
      Trial still = new Trial(Mazes.world(maze), Interference.NONE, 0, 300);
      if (still.play(player(new PlanningAgent())).success()) {
        assertThat(still.play(player(HYBRID)).outcome()).isEqualTo(Outcome.SUCCESS);
      }
    }
  }

  @Test
  void waitsOutAMapWhoseGoalIsWalledOff() {
    MazeWorld walled = Mazes.world(Mazes.parse("{size: 3x1, walls: [B1-C1], open: [A1-B1]}"));

    EpisodeResult result =
        new Trial(walled, new Interference(1, 0.5, 0.5), 0, 30).play(player(HYBRID));

    assertThat(result.outcome()).isEqualTo(Outcome.TIMEOUT);
  }

  @Test
  void estimatesTheRatesAtWhichDoorsMove() {
    MazeWorld world = TRIALS.get(0).world();
    Simulation simulation = world.start(new Interference(2, 0.1, 0.3), 1);
    DoorRates rates = new DoorRates(world.layout());
    for (double now = 0; now < 10_000; ) {
      State before = simulation.state().snapshot();
      double gap = simulation.nextChange() - now;
      now += gap;
      simulation.change();
      rates.observe(before, simulation.state(), door -> true, gap);
    }

    assertThat(rates.opening()).isCloseTo(0.1 / 2 * 0.3, within(0.001));
    assertThat(rates.closing()).isCloseTo(0.1 / 2 * 0.7, within(0.002));
  }

  /** Compares what an agent starts before any change, under other seeds and other interference. */
  private static boolean openingsAgree(Agent agent) {
    MazeWorld world = TRIALS.get(150).world();
    List<List<String>> openings = new ArrayList<>();
    for (long seed = 0; seed < 40; seed++) {
      Interference interference = new Interference(3 + seed % 3, 0.5, seed % 5 / 5.0);
      List<Event> events = new ArrayList<>();
      Episodes.trace(new Trial(world, interference, seed, 60).with(player(agent)), events::add);
      if (events.stream().noneMatch(e -> e.kind() == Event.Kind.WORLD_CHANGED && e.time() <= 3)) {
        openings.add(
            events.stream()
                .filter(event -> event.time() <= 3)
                .map(event -> event.time() + " " + event.kind() + " " + event.actions())
                .toList());
      }
    }
    assertThat(openings).hasSizeGreaterThan(5);
    return openings.stream().distinct().count() == 1;
  }

  private static double successRate(Player player) {
    return TRIALS.stream().filter(trial -> trial.play(player).success()).count()
        / (double) TRIALS.size();
  }

  /** Shows an observer each call that an agent makes on its episode, with the result. */
  private static Agent watched(Agent agent, BiConsumer<Method, Object> observer) {
    return new Agent() {
      @Override
      public String name() {
        return agent.name();
      }

      @Override
      public boolean thinks() {
        return true;
      }

      @Override
      public Reflexes reflexes() {
        return agent.reflexes();
      }

      @Override
      public void run(Episode episode) {
        agent.run(
            (Episode)
                Proxy.newProxyInstance(
                    Episode.class.getClassLoader(),
                    new Class<?>[] {Episode.class},
                    (proxy, method, arguments) -> {
                      Object result = method.invoke(episode, arguments);
                      observer.accept(method, result);
                      return result;
                    }));
      }
    };
  }
}
