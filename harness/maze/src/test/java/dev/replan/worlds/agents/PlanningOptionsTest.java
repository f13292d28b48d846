package dev.replan.worlds.agents;

import static dev.replan.worlds.agents.Trials.planning;
import static dev.replan.worlds.agents.Trials.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.maze.Mazes;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Plan;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Reflexes;
import dev.replan.worlds.Thought;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.ScriptedWorld.Flip;
import dev.replan.worlds.agents.Trials.Trial;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.hybrid.HybridAgent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanningOptionsTest {
  /** The top row is shut between B1 and C1, so the way leads through B2 and C2: five moves. */
  private static final String DETOUR =
      "{size: 4x2, goal: D1, open: [A1-B1, B1-B2, B2-C2, C1-C2, C1-D1]}";

  /** Both rows are open, and joined at B and C. The top one takes three moves. */
  private static final String TWO_WAYS = DETOUR.replace("[", "[B1-C1, ");

  @Test
  void shortcutIsTakenOnlyByAnAgentThatLooksForOne() {
    World world = scripted(DETOUR, new Flip(0.2, "open b1 c1"));

    assertThat(play(world, "", 0).elapsed()).isEqualTo(5);
    assertThat(play(world, "replan: on-change", 0).elapsed()).isEqualTo(3);
    assertThat(play(world, "replan: on-shortcut", 0).elapsed()).isEqualTo(3);
  }

  @Test
  void changeOffThePlanCostsACallOnlyOnChange() {
    World world = scripted(DETOUR, new Flip(0.2, "open a1 a2"), new Flip(1.2, "open a2 b2"));
    World closing = scripted(TWO_WAYS, new Flip(0.2, "open b2 c2"));

    assertThat(play(closing, "replan: on-change", 0).calls().total()).isEqualTo(2);
    assertThat(play(closing, "replan: on-shortcut", 0).calls().total()).isEqualTo(1);
    // A1-A2 opens behind the agent, and A2-B2 on its way.
    assertThat(play(world, "replan: on-shortcut", 0).calls().total()).isEqualTo(2);
  }

  @Test
  void busyWorldDoesNotKeepAnAgentFromMoving() {
    Flip[] flicker = new Flip[400];
    Arrays.setAll(flicker, i -> new Flip(0.1 * (i + 1), "open a2 b2"));

    EpisodeResult result = play(scripted(TWO_WAYS, flicker), "replan: on-change", 2);

    assertThat(result.elapsed()).isEqualTo(3 * (2 + 1));
  }

  @Test
  void repairBridgesTheBreakWithoutThePlanner() {
    World world = scripted(TWO_WAYS, new Flip(0.2, "open b1 c1"));

    List<String> asked = new ArrayList<>();
    Planner counting =
        new Planner() {
          @Override
          public String name() {
            return "counting";
          }

          @Override
          public Solver prepare(Task task) {
            return (from, budget) -> {
              asked.add(task.describe(from));
              return Mazes.planner("goap").prepare(task).solve(from, budget);
            };
          }
        };
    var player = player(planning("repair: true"), 0).with(BoundedPlanner.of(counting));

    EpisodeResult result =
        Episodes.trace(new Setup(world, Interference.NONE, player, 0, 60), e -> {});

    assertThat(result.elapsed()).isEqualTo(5);
    assertThat(asked).hasSize(1);
    assertThat(result.calls().total()).isEqualTo(2);
  }

  @Test
  void failedRepairIsPaidForAndFollowedByThePlanner() {
    World world = scripted(DETOUR, new Flip(1.2, "open b2 c2"));

    EpisodeResult result = play(world, "repair: true", 1);

    assertThat(result.calls()).isEqualTo(new EpisodeResult.CallCounts(3, 1, 1, 0));
    assertThat(result.deliberation()).isEqualTo(3);
  }

  @Test
  void thinkingAheadHidesACallBehindAnAction() {
    World world = scripted(TWO_WAYS, new Flip(0.2, "open b1 c1"));

    // The first plan arrives broken, but its first move is still good.
    assertThat(play(world, "", 0.75).elapsed()).isEqualTo(0.75 + 0.75 + 5);
    assertThat(play(world, "think-ahead: true", 0.75).elapsed()).isEqualTo(0.75 + 5);
    assertThat(play(world, "think-ahead: true", 3).elapsed()).isEqualTo(3 + 3 + 4);
    assertThat(play(world, "think-ahead: true", 0.75).deliberation()).isEqualTo(1.5);
  }

  @Test
  void reactingMeetsWhatItCanOfTheGoalWhileThereIsNoPlan() {
    TaskBuilder chores = Task.builder("chores");
    BoolFact swept = chores.bool("swept");
    BoolFact washed = chores.bool("washed");
    BoolFact water = chores.bool("water");
    chores.action("sweep").causes(swept.set(true));
    chores.action("wash").requires(water.isTrue()).causes(washed.set(true));
    Task task = chores.goal(swept.isTrue(), washed.isTrue()).build();
    World world = new ScriptedWorld(task, List.of(new Flip(10, "water")));

    assertThat(play(world, "", 0).elapsed()).isEqualTo(12);
    assertThat(play(world, "without-plan: react", 0).elapsed()).isEqualTo(11);
  }

  @Test
  void theHybridTakesAShortcutThatOpensInAWorldWithoutAModel() {
    World world = scripted(DETOUR, new Flip(0.2, "open b1 c1"));
    Setup setup = new Setup(world, Interference.NONE, player(new HybridAgent(), 0), 0, 60);

    assertThat(Episodes.trace(setup, event -> {}).elapsed()).isEqualTo(3);
  }

  @Test
  void inTheMazeItReactsAsGreedyDoes() {
    String map = "{size: 4x1, open: [A1-B1], buttons: [{room: B1, side: west, opens: [B1-C1]}]}";
    World world = Mazes.world(Mazes.parse(map));

    assertThat(play(world, "", 0).actions()).isZero();
    assertThat(play(world, "without-plan: react", 0).actions()).isEqualTo(3);
  }

  @Test
  void unknownValueListsTheKnownOnes() {
    assertThatThrownBy(() -> planning("replan: always"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("on-break", "on-change", "on-shortcut");
  }

  @Test
  void everyCombinationPlaysToTheEndAndStartsOnlyPossibleActions() {
    List<Trial> trials = Trials.on("{size: 4x4, count: 2, seed: 5}", 30);
    for (String replan : List.of("on-break", "on-change", "on-shortcut")) {
      for (int flags = 0; flags < 8; flags++) {
        String options =
            "replan: %s, repair: %s, think-ahead: %s, without-plan: %s"
                .formatted(replan, flags % 2 > 0, flags / 2 % 2 > 0, flags > 3 ? "react" : "wait");
        for (Trial trial : trials) {
          List<Event> events = new ArrayList<>();
          double latency = List.of(0.0, 0.3, 2.0, 0.0).get((int) trial.seed() % 4);
          EpisodeResult result =
              Episodes.trace(trial.with(player(planning(options), latency)), events::add);

          assertThat(result.outcome()).as(options + result.problem()).isNotEqualTo(Outcome.ERROR);
          assertThat(result.deliberation()).isLessThanOrEqualTo(result.elapsed() + 1e-9);
          assertThat(events)
              .filteredOn(event -> event.kind() == Event.Kind.ACTION_STARTED)
              .as(options)
              .allMatch(event -> event.actions().get(0).isApplicable(event.state()));
        }
      }
    }
  }

  @Test
  void withNoOptionItIsThePapersAgent() {
    for (Trial trial : Trials.on("{size: 5x5, count: 4, seed: 6}", 60)) {
      for (double latency : List.of(0.0, 0.7)) {
        EpisodeResult ours = trial.play(player(planning(""), latency));
        EpisodeResult paper = trial.play(player(new PapersAgent(), latency));

        assertThat(ours).usingRecursiveComparison().ignoringFields("droppedPlans").isEqualTo(paper);
      }
    }
  }

  /** The paper's description, written down directly. */
  private static final class PapersAgent implements Agent {
    @Override
    public String name() {
      return "paper";
    }

    @Override
    public boolean thinks() {
      return true;
    }

    @Override
    public Reflexes reflexes() {
      return Reflexes.BASIC;
    }

    @Override
    public void run(Episode episode) {
      Task task = episode.world().task();
      List<Action> plan = List.of();
      while (!episode.isOver()) {
        Action reflex = episode.reflex();
        if (reflex != null) {
          plan = List.of();
          episode.perform(reflex);
        } else if (new Plan(plan).findFlaw(task, episode.state()).isEmpty()) {
          plan = episode.perform(plan.get(0)) ? plan.subList(1, plan.size()) : List.of();
        } else {
          plan = List.of();
          long changes = episode.changes();
          Thought thought = episode.think(task, episode.state().snapshot(), true);
          if (episode.await(thought, true) && thought.answer() instanceof Answer.Solved solved) {
            plan = solved.plan().steps();
          } else if (episode.changes() == changes) {
            episode.awaitChange();
          }
        }
      }
    }
  }

  private static World scripted(String map, Flip... script) {
    return new ScriptedWorld(Mazes.world(Mazes.parse(map)).task(), List.of(script));
  }

  private static EpisodeResult play(World world, String options, double latency) {
    Setup setup = new Setup(world, Interference.NONE, player(planning(options), latency), 0, 60);
    return Episodes.trace(setup, event -> {});
  }
}
