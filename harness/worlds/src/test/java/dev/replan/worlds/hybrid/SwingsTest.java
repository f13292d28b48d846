package dev.replan.worlds.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.Planner;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.kit.DomainRules;
import dev.replan.worlds.kit.Quarry;
import java.util.BitSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A game's counters, which declare nothing of how they change. */
class SwingsTest {
  private static final int SHOP = 8;

  private final TaskBuilder domain = Task.domain("errand");
  private final IntFact place = domain.counter("place", 0, SHOP);
  private final IntFact bread = domain.counter("stock bread", 0, 2);
  private final IntFact milk = domain.counter("stock milk", 0, 5);
  private final IntFact bought = domain.counter("bought", 0, 1);
  private final Task task = errand();

  private Task errand() {
    domain.action("walk").causes(place.add(1));
    domain.action("buy").requires(place.is(SHOP)).causes(bread.add(-1), bought.add(1));
    return domain.goal(bought.is(1)).build();
  }

  @Test
  void oneRestockedShelfGivesHopeForAllAtTheRateSeen() {
    Swings swings = new Swings(task);
    State empty = task.initial().snapshot();
    MutableState restocked = empty.mutableCopy();
    restocked.setValue(milk, 4);

    swings.observe(empty, empty, new BitSet(), 7);
    assertThat(swings.helps()).isEmpty();
    swings.observe(empty, restocked, new BitSet(), 3);

    assertThat(swings.helps()).containsExactly(bread.set(2), milk.set(4));
    assertThat(swings.waitFor(bread.set(2))).isEqualTo(20);
  }

  @Test
  void whatTheAgentDidItselfIsNoEvidence() {
    Swings swings = new Swings(task);
    Action walk = task.actions().get(0);
    BitSet own = new BitSet();
    walk.effects().stream().map(Effect::fact).forEach(fact -> own.set(fact.index()));

    swings.observe(task.initial(), task.apply(walk, task.initial()), own, 1);

    assertThat(swings.helps()).isEmpty();
  }

  @Test
  void theHybridWaitsAtTheShopWhileThePlanningAgentWaitsAtHome() {
    World world =
        Quarry.world(
            DomainRules.of(task)
                .helps(bread.is(0), bread.set(2))
                .hinders(bread.atLeast(1), bread.set(0))
                .helps(milk.atMost(4), milk.add(1)));

    assertThat(wins(world, new HybridAgent())).isGreaterThan(wins(world, new PlanningAgent()) + 15);
  }

  private static long wins(World world, Agent agent) {
    Planner goap =
        ServiceLoader.load(Planner.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(planner -> planner.name().equals("goap"))
            .findFirst()
            .orElseThrow();
    Player player = Player.of(agent).with(BoundedPlanner.of(goap));
    Interference condition = new Interference(1, 0.8, 0.3);
    List<EpisodeResult> results =
        LongStream.range(0, 100)
            .mapToObj(seed -> new Setup(world, condition, player, seed, 25))
            .map(setup -> Episodes.trace(setup, event -> {}))
            .toList();
    assertThat(results).allMatch(result -> result.problem().isEmpty());
    return results.stream().filter(EpisodeResult::success).count();
  }
}
