package dev.replan.worlds.episode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.agents.RandomActionAgent;
import dev.replan.worlds.kit.Quarry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ContractTest {
  private static final World QUARRY =
      Quarry.world(
          Quarry.rules()
              .fails(Quarry.DIG, 0.3)
              .hinders(Quarry.STONES.atLeast(1), Quarry.STONES.add(-1)));
  private static final Interference THIEVES = new Interference(2, 0.5, 0);

  private record Scripted(Consumer<Episode> script, boolean isRepeatable) implements Agent {
    @Override
    public String name() {
      return "scripted";
    }

    @Override
    public void run(Episode episode) {
      script.accept(episode);
    }
  }

  private record Fixed(Answer answer, boolean isRepeatable) implements Planner {
    @Override
    public String name() {
      return "fixed";
    }

    @Override
    public Solver prepare(Task task) {
      return (from, budget) -> answer;
    }
  }

  private static EpisodeResult play(Player player) {
    return Episodes.trace(
        new Setup(Quarry.world(Quarry.rules()), Interference.NONE, player, 1, 100), event -> {});
  }

  private static Player planning(Planner planner) {
    return Player.of(new PlanningAgent()).with(BoundedPlanner.of(planner));
  }

  @Test
  void anAgentThatNeverThinksPaysForEachAction() {
    EpisodeResult result =
        play(Player.of(new RandomActionAgent()).with(new Deliberation.Modelled(0.5, 0, 0)));
    assertThat(result.elapsed()).isEqualTo(4 * 1.5);
    assertThat(result.deliberation()).isEqualTo(2);
    assertThat(result.calls().total()).isZero();
  }

  @Test
  void anAgentThatIsNotRepeatableReplaysWithoutRunning() {
    for (int seed = 0; seed < 30; seed++) {
      Random own = new Random(seed);
      Agent erratic =
          new Scripted(
              episode -> {
                while (!episode.isOver()) {
                  episode.chargeDecision(0, own.nextInt(1_000_000_000));
                  episode.note("at " + episode.now());
                  switch (own.nextInt(30)) {
                    case 0 -> throw new IllegalStateException("it crashed");
                    case 1, 2, 3 -> episode.awaitChange();
                    default -> episode.perform(Quarry.TASK.actions().get(own.nextInt(2)));
                  }
                }
              },
              false);
      List<Event> first = new ArrayList<>();
      List<Event> again = new ArrayList<>();
      Player player = Player.of(erratic).with(new Deliberation.Measured(1));
      EpisodeResult stored =
          Episodes.trace(new Setup(QUARRY, THIEVES, player, seed, 25), first::add);
      Player absent =
          Player.of(
              new Scripted(
                  episode -> {
                    throw new AssertionError("it ran");
                  },
                  false));
      assertThat(Episodes.replay(new Setup(QUARRY, THIEVES, absent, seed, 25), stored, again::add))
          .isEqualTo(stored);
      assertThat(again).isEqualTo(first);
    }
  }

  @Test
  void anAgentThatLetsNoTimePassEndsInAnError() {
    Answer none = new Answer.Unsolvable("no", Effort.NONE);
    List<Consumer<Episode>> loops =
        List.of(
            episode -> episode.waitUntil(0),
            episode -> episode.think(() -> none),
            episode -> episode.think(Quarry.TASK, Quarry.TASK.initial(), false));
    for (Consumer<Episode> step : loops) {
      Agent looping =
          new Scripted(
              episode -> {
                while (!episode.isOver()) {
                  step.accept(episode);
                }
              },
              true);
      EpisodeResult result =
          play(Player.of(looping).with(BoundedPlanner.of(new Fixed(none, true))));
      assertThat(result.outcome()).isEqualTo(Outcome.ERROR);
      assertThat(result.problem()).contains("lets no time pass");
    }
  }

  @Test
  void aFullHeapIsAFaultAndNoResult() {
    EpisodeResult result =
        play(planning(new Fixed(new Answer.GaveUp(Answer.Limit.MEMORY, Effort.NONE), true)));
    assertThat(result.calls().failed()).isEqualTo(1);
    assertThat(result.problem()).contains("heap");
  }

  @Test
  void aPlanWithoutACountIsNotFree() {
    Action dig = Quarry.TASK.action(Quarry.DIG);
    Plan plan = new Plan(List.of(dig, dig, dig, Quarry.TASK.action(Quarry.CARRY)));
    Player player = planning(new Fixed(new Answer.Solved(plan, Effort.NONE), false));
    assertThat(play(player).problem()).contains("reported none");
    assertThat(play(player.with(new Deliberation.Modelled(1, 0, 0))).elapsed()).isEqualTo(5);
  }

  @Test
  void aPulseNamesAPlannerPastItsLimitAndASilentAgent() {
    Pulse pulse = new Pulse();
    long second = 1_000_000_000;
    Duration patience = Duration.ofSeconds(20);
    assertThat(pulse.stall(0, patience)).isEmpty();
    assertThat(pulse.stall(21 * second, patience)).get().asString().contains("no simulated time");
    List<Optional<String>> looks =
        pulse.within(
            "slow",
            60 * second,
            () ->
                LongStream.of(100, 160, 170)
                    .mapToObj(time -> pulse.stall(time * second, patience))
                    .toList());
    assertThat(looks)
        .containsExactly(
            Optional.empty(),
            Optional.empty(),
            Optional.of("the planner 'slow' ignores its limit of 60 s"));
    assertThat(pulse.stall(171 * second, patience)).isEmpty();
  }
}
