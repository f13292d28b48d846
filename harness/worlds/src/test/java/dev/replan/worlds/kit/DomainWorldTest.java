package dev.replan.worlds.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.Setting;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.Goal;
import dev.replan.planning.agent.Role;
import dev.replan.planning.agent.Slot;
import dev.replan.planning.agent.Tracker;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DomainWorldTest {
  private static final Player DIGGER =
      Player.of(Quarry.digger(Budget.unlimited())).with(new Deliberation.Free());

  private static EpisodeResult play(
      DomainRules rules, Player player, Interference changes, long seed) {
    return Episodes.trace(new Setup(Quarry.world(rules), changes, player, seed, 100), event -> {});
  }

  private static EpisodeResult play(DomainRules rules) {
    return play(rules, DIGGER, Interference.NONE, 1);
  }

  @Test
  void aBrainActsThroughTheWorldAndActionsTakeTheirTime() {
    EpisodeResult result =
        play(
            Quarry.rules()
                .takes(Quarry.CARRY, 5)
                .measure("stones", "", state -> state.get(Quarry.STONES)));
    assertThat(result.success()).isTrue();
    assertThat(result.elapsed()).isEqualTo(8);
    assertThat(result.measures()).isEqualTo(Map.of("stones", 3.0));
  }

  @Test
  void aSearchInSlicesPaysItsFixedPriceOnceAndForEveryEvaluation() {
    Deliberation price = new Deliberation.Modelled(2, 0, 0.25);
    EpisodeResult whole = play(Quarry.rules(), DIGGER.with(price), Interference.NONE, 1);
    EpisodeResult sliced =
        play(
            Quarry.rules(),
            Player.of(Quarry.digger(Budget.unlimited().withEvaluations(1))).with(price),
            Interference.NONE,
            1);
    assertThat(whole.calls().total()).isEqualTo(1);
    assertThat(whole.deliberation()).isGreaterThanOrEqualTo(2 + 4 * 0.25);
    assertThat(whole.elapsed()).isEqualTo(4 + whole.deliberation());
    assertThat(sliced.calls()).isEqualTo(whole.calls());
    assertThat(sliced.deliberation()).isEqualTo(whole.deliberation());
  }

  @Test
  void aDurationMayFollowTheStateOrTheCost() {
    DomainRules tiring = Quarry.rules().takes(Quarry.DIG, state -> 1 + state.get(Quarry.STONES));
    assertThat(play(tiring).elapsed()).isEqualTo(1 + 2 + 3 + 1);
    assertThat(play(Quarry.rules().takes(Quarry.DIG, 9).costsAreSeconds()).elapsed()).isEqualTo(4);
  }

  @Test
  void aBrainWithTargetsFollowsTheSlotsThatTheWorldFillsAndEmpties() {
    TaskBuilder domain = Task.domain("forest");
    IntFact wood = domain.counter("wood", 0, 3);
    Role<String> trees = Role.of(domain, "tree", 2);
    var height = trees.counters("height", 1, 9);
    var fell =
        trees.actions(
            "fell",
            (action, tree) ->
                action
                    .causes(tree.usedUp(), wood.add(1))
                    .cost(0, state -> state.get(height.of(tree)), height.of(tree)));
    Task task = domain.goal(wood.is(2)).build();
    Brain<String> brain =
        Brain.<String>builder(task)
            .track(Tracker.of(trees, (String body) -> fail("the game's tracker ran")))
            .goal(Goal.of("gather", task.goal()))
            .performEach(fell, tree -> (body, memory) -> fail("the game's behaviour ran"))
            .build();
    Slot<String> first = trees.slots().get(0);
    Slot<String> second = trees.slots().get(1);
    DomainRules rules =
        DomainRules.of(task)
            .initially(first.filled().set(true), height.of(first).set(2))
            .every(10, second.filled().set(true), height.of(second).set(3))
            .costsAreSeconds();
    Player cutter = Player.of(new BrainAgent("cutter", brain)).with(new Deliberation.Free());
    EpisodeResult result = play(rules, cutter, Interference.NONE, 1);
    assertThat(result.success()).isTrue();
    assertThat(result.actions()).isEqualTo(2);
    assertThat(result.elapsed()).isBetween(10.0 + 2 + 3, 10.11 + 2 + 3);
  }

  @Test
  void aPerilLosesOnlyAfterItsWholeSpan() {
    Condition digging = Quarry.STONES.atLeast(1).and(Quarry.STONES.atMost(2));
    assertThat(play(Quarry.rules().loseIf(digging, 2.5)).success()).isTrue();
    EpisodeResult lost = play(Quarry.rules().loseIf(digging, 1.5));
    assertThat(lost.outcome()).isEqualTo(Outcome.FAILURE);
    assertThat(lost.elapsed()).isEqualTo(2.5);
    assertThat(lost.droppedPlans()).isZero();
    List<String> told = new ArrayList<>();
    World world = Quarry.world(Quarry.rules().loseIf(digging, 1.5));
    Episodes.trace(
        new Setup(world, Interference.NONE, DIGGER, 1, 100), event -> told.add(event.text()));
    assertThat(told).contains("the condition '" + digging + "' held for 1.5 s, which loses");
  }

  @Test
  void survivalOutlastsTheGoalAndRoutinesRecur() {
    EpisodeResult result = play(Quarry.rules().survive(25).every(10, Quarry.HOME.set(false)));
    assertThat(result.success()).isTrue();
    assertThat(result.elapsed()).isEqualTo(25);
    assertThat(result.actions()).isEqualTo(4 + 2);
  }

  @Test
  void anActionFailsAsOftenAsItsChanceSays() {
    DomainRules rules = Quarry.rules().fails(Quarry.DIG, 0.25);
    Player random = Player.of(new GreedyActionAgent().configure(Setting.of(Map.of("noise", 0))));
    double actions =
        IntStream.range(0, 1000)
            .mapToLong(seed -> play(rules, random, Interference.NONE, seed).actions())
            .average()
            .orElseThrow();
    assertThat(actions).isCloseTo(3 / 0.75 + 1, within(0.12));
  }

  @Test
  void noHappeningSetsOffAnotherWithinOneChangeAndRivalsHaveEqualChances() {
    DomainRules rules = Quarry.rules();
    rules
        .helps(Quarry.STONES.is(0), Quarry.STONES.set(1))
        .helps(Quarry.STONES.is(0), Quarry.STONES.set(2))
        .helps(Quarry.STONES.atLeast(1), Quarry.STONES.set(3));
    int[] counts = new int[4];
    for (int seed = 0; seed < 2000; seed++) {
      Simulation simulation = Quarry.world(rules).start(new Interference(1, 1, 1), seed);
      simulation.advanceTo(simulation.nextChange());
      simulation.change();
      counts[simulation.state().get(Quarry.STONES)]++;
    }
    assertThat(counts[1] + counts[2]).isEqualTo(2000);
    assertThat(counts[1]).isBetween(930, 1070);
  }

  @Test
  void aKindDrawsDifferentWorldsAndRestoresEach() {
    DomainKind kind =
        new DomainKind("quarry") {
          @Override
          protected DomainRules describe(Setting given, Draws draws) {
            return Quarry.rules().takes(Quarry.DIG, 1 + draws.nextInt(4));
          }
        };
    List<World> worlds = kind.load(Setting.of(Map.of("quarry", Map.of("count", 4))), "c", 1);
    assertThat(worlds).extracting(World::identity).doesNotHaveDuplicates();
    assertThat(worlds)
        .allMatch(
            world -> kind.restore("w", world.definition()).identity().equals(world.identity()));
    assertThatThrownBy(() -> kind.load(Setting.of(Map.of("quarry", Map.of("count", 5))), "c", 1))
        .hasMessageContaining("too little to chance");
  }

  @Test
  void aWorldThatIsWonAtItsStartIsRefused() {
    assertThatThrownBy(() -> Quarry.world(Quarry.rules().initially(Quarry.HOME.set(true))))
        .hasMessageContaining("won at its start");
  }
}
