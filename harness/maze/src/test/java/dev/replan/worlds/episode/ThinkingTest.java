package dev.replan.worlds.episode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.YamlFiles;
import dev.replan.maze.Mazes;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ThinkingTest {
  private static final Planner GOAP = Mazes.planner("goap");
  private static final double UNDISTURBED = 4 * 0.2 + 9 * 1.0 + 12 * 0.125;

  private final List<Event> events = new ArrayList<>();

  @Test
  void eachModelChargesItsPrice() {
    World world = Mazes.figure1();
    Task task = world.task();
    long evaluations =
        GOAP.prepare(task).solve(task.initial(), Budget.unlimited()).effort().evaluations();

    EpisodeResult free = play(world, Interference.NONE, player(GOAP, new Deliberation.Free()));
    EpisodeResult modelled =
        play(world, Interference.NONE, player(GOAP, new Deliberation.Modelled(2, 0.1, 0.01)));
    EpisodeResult measured =
        play(world, Interference.NONE, player(GOAP, new Deliberation.Measured(1)));

    assertThat(free.elapsed()).isCloseTo(UNDISTURBED, within(1e-9));
    assertThat(modelled.deliberation()).isCloseTo(2 + 0.1 * 19 + 0.01 * evaluations, within(1e-9));
    assertThat(modelled.elapsed()).isCloseTo(UNDISTURBED + modelled.deliberation(), within(1e-9));
    assertThat(measured.deliberation())
        .isPositive()
        .isEqualTo(measured.recording().calls().get(0).seconds());
    assertThat(new Deliberation.Measured(3).seconds(task, 1, Effort.NONE, 500_000_000))
        .isEqualTo(1.5);
  }

  @Test
  void planThatGoesStaleDuringThinkingIsNotFollowed() {
    World world = Mazes.world(Mazes.parse("{size: 3x1, open: [A1-B1, B1-C1]}"));
    Interference closing = new Interference(0.1, 1, 0);
    Player careful =
        player(GOAP, new Deliberation.Modelled(5, 0, 0)).withReflexes(Map.of("h1", false));
    Agent blind =
        new PlanningAgent().configure(YamlFiles.parse("{check-plan: false}", "test", Path.of("")));

    EpisodeResult result = play(world, closing, careful);

    assertThat(result.actions()).isZero();
    assertThat(result.droppedPlans()).isEqualTo(1);
    assertThat(result.calls()).isEqualTo(new EpisodeResult.CallCounts(2, 1, 0, 0));
    assertThat(
            play(
                    world,
                    closing,
                    new Player(
                        blind, careful.reflexes(), 1, careful.deliberation(), careful.planner()))
                .actions())
        .isEqualTo(1);
  }

  @Test
  void h1InterruptsThinking() {
    Player slow = player(GOAP, new Deliberation.Modelled(50, 0, 0));

    EpisodeResult result = play(Mazes.figure1(), new Interference(1, 1, 1), slow);

    double opening = first(Event.Kind.WORLD_CHANGED).time();
    assertThat(first(Event.Kind.THINKING_ENDED).text()).isEqualTo("interrupted by H1");
    assertThat(result.deliberation()).isEqualTo(opening);
    assertThat(result.elapsed()).isCloseTo(opening + 3 + 2 * 0.125, within(1e-9));
  }

  @Test
  void measuredCallGetsNoMoreTimeThanCanMatter() {
    List<Long> limits = new ArrayList<>();
    Planner spy =
        planner(
            task ->
                (from, budget) -> {
                  limits.add(budget.nanos());
                  return new Answer.GaveUp(Answer.Limit.TIME, Effort.NONE);
                });

    EpisodeResult result =
        play(Mazes.figure1(), new Interference(1, 1, 1), player(spy, new Deliberation.Measured(2)));

    double opening = first(Event.Kind.WORLD_CHANGED).time();
    assertThat(limits.get(limits.size() - 1) / 1e9).isCloseTo(opening / 2, within(1e-5));
    assertThat(result.deliberation()).isEqualTo(opening);
  }

  @Test
  void invalidPlanIsAFailedCallAndNeverActedOn() {
    Planner liar =
        planner(
            task ->
                (from, budget) ->
                    new Answer.Solved(new Plan(task.actions().subList(0, 1)), Effort.NONE));

    EpisodeResult result =
        play(Mazes.figure1(), Interference.NONE, player(liar, new Deliberation.Free()));

    assertThat(result.outcome()).isEqualTo(Outcome.TIMEOUT);
    assertThat(result.actions()).isZero();
    assertThat(result.problem())
        .isEqualTo("the plan is invalid: step 1 (move a1 b1) needs open a1 b1");
  }

  @Test
  void falseClaimThatThereIsNoPlanIsAFailedCall() {
    Planner denier = planner(task -> (from, budget) -> new Answer.Unsolvable("no", Effort.NONE));

    EpisodeResult result =
        play(Mazes.figure1(), Interference.NONE, player(denier, new Deliberation.Free()));

    assertThat(result.problem()).startsWith("its claim that there is no plan is false");
  }

  @Test
  void exceptionMakesTheEpisodeAnError() {
    Planner broken =
        planner(
            task -> {
              throw new IllegalStateException("boom");
            });

    EpisodeResult result =
        play(Mazes.figure1(), Interference.NONE, player(broken, new Deliberation.Free()));

    assertThat(result.outcome()).isEqualTo(Outcome.ERROR);
    assertThat(result.problem()).contains("boom");
  }

  @Test
  void episodeOwesNothingToThoseBeforeItAndReplaysFromItsRecord() {
    World world = Mazes.world(Mazes.generate("{size: 7x7}").get(0));
    Player modelled = player(GOAP, Deliberation.Modelled.DEFAULT);
    Player measured = player(GOAP, new Deliberation.Measured(1000));
    try (Worker shared = new Worker()) {
      for (int seed = 0; seed < 40; seed++) {
        Interference hostile = new Interference(1, 0.1, seed % 4 * 0.1);
        Setup repeatable = new Setup(world, hostile, modelled, seed, 100);
        assertThat(Episodes.run(repeatable, shared))
            .isEqualTo(Episodes.trace(repeatable, event -> {}));

        Setup timed = new Setup(world, hostile, measured, seed, 100);
        EpisodeResult original = Episodes.run(timed, shared);
        assertThat(Episodes.replay(timed, original, event -> {})).isEqualTo(original);
      }
    }
  }

  private static Player player(Planner planner, Deliberation deliberation) {
    return Player.of(new PlanningAgent()).with(BoundedPlanner.of(planner)).with(deliberation);
  }

  private static Planner planner(Function<Task, Solver> preparation) {
    return new Planner() {
      @Override
      public String name() {
        return "test";
      }

      @Override
      public Solver prepare(Task task) {
        return preparation.apply(task);
      }
    };
  }

  private EpisodeResult play(World world, Interference interference, Player player) {
    return Episodes.trace(new Setup(world, interference, player, 1, 100), events::add);
  }

  private Event first(Event.Kind kind) {
    return events.stream().filter(event -> event.kind() == kind).findFirst().orElseThrow();
  }
}
