package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Fact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.testing.Cake;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentPropertiesTest {
  /** A world that follows a task's rules, apart from the agent's beliefs. */
  private static final class World {
    State state;
  }

  private static BrainBuilder<World> inhabitant(Task task) {
    BrainBuilder<World> brain = Brain.builder(task);
    brain.sense(
        (world, memory) -> {
          for (Fact fact : task.facts()) {
            if (!(fact instanceof BoolFact flag && flag.isDerived())) {
              memory.write(fact, world.state.value(fact));
            }
          }
        });
    for (Action action : task.actions()) {
      brain.perform(
          action,
          Behaviour.instant(
              world -> {
                assertThat(action.isApplicable(world.state)).as("%s in %s", action, task).isTrue();
                world.state = task.apply(action, world.state);
              }));
    }
    return brain;
  }

  private static BrainBuilder<World> pursuing(Task task, boolean htn) {
    return htn
        ? inhabitant(task)
            .htn(Htn.of(task, Htn.compound("c", Htn.method("m").achieve(task.goal()))))
        : inhabitant(task).goal(Goal.of("goal", task.goal()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onceTheWorldCalmsDownTheGoalIsReachedIfItCanBe(boolean htn) {
    int reached = 0;
    for (long seed = 0; seed < Integer.getInteger("replan.randomTasks", 100); seed++) {
      Task task = RandomTasks.mixed(seed);
      if (task.goal().isContradictory()) {
        continue;
      }
      SplittableRandom random = new SplittableRandom(seed);
      Budget budget = Budget.unlimited().withEvaluations(seed % 2 == 0 ? 5 : Long.MAX_VALUE);
      World world = new World();
      world.state = task.initial();
      Agent<World> agent = pursuing(task, htn).budgetPerTick(budget).build().spawn(world);
      for (int i = 0; i < 20; i++) {
        agent.tick();
        world.state = RandomTasks.disturb(task, world.state, random);
      }
      boolean possible = Dijkstra.cheapest(task, world.state).isPresent();
      for (int i = 0; i < 5_000 && possible && !task.goal().holds(world.state); i++) {
        agent.tick();
      }
      assertThat(task.goal().holds(world.state)).as("%s", task).isEqualTo(possible);
      reached += possible ? 1 : 0;
    }
    assertThat(reached).isGreaterThan(30);
  }

  @Test
  void agentsThatShareABrainDecideAlikeOnOneThreadOrMany() throws Exception {
    Cake cake = new Cake();
    cake.domain.action("order cake").causes(cake.cake.set(true)).cost(7);
    Task task = cake.build();
    Brain<World> brain = inhabitant(task).goal(Goal.of("cake", task.goal())).noise(0.5).build();
    List<Callable<List<String>>> lives = new ArrayList<>();
    for (int i = 0; i < 24; i++) {
      long seed = i;
      lives.add(() -> live(brain, seed));
    }
    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<Future<List<String>>> together = threads.invokeAll(lives);
    threads.shutdown();
    for (int i = 0; i < lives.size(); i++) {
      assertThat(together.get(i).get()).isNotEmpty().isEqualTo(lives.get(i).call());
    }
  }

  private static List<String> live(Brain<World> brain, long seed) {
    List<String> log = new ArrayList<>();
    World world = new World();
    world.state = brain.task().initial();
    Agent<World> agent = brain.spawn(world, seed).listen(AgentListener.log(log::add));
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = 0; i < 100; i++) {
      tick(agent, 2);
      world.state = RandomTasks.disturb(brain.task(), world.state, random);
    }
    return log;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTickWithoutReplanningAllocatesNothing(boolean htn) {
    Cake cake = new Cake();
    BoolFact sunny = cake.domain.bool("sunny");
    BoolFact rich = cake.domain.bool("rich");
    Task task = cake.build();
    BrainBuilder<int[]> brain = Brain.builder(task);
    brain.senseEvery(2, (clock, memory) -> memory.set(sunny, !memory.get(sunny))).forget(sunny, 9);
    for (Action action : task.actions()) {
      brain.perform(
          action,
          Range.of(clock -> clock[0] % 1000 >= 500, clock -> ++clock[0] > 0),
          (clock, memory) -> ++clock[0] % 1000 == 0 ? Status.SUCCESS : Status.RUNNING);
    }
    if (htn) {
      brain.htn(Htn.of(task, Htn.compound("c", Htn.method("m").achieve(task.goal()))));
    } else {
      brain.goal(Goal.of("cake", task.goal())).goal(Goal.of("wealth", rich.isTrue()).priority(1));
    }
    Agent<int[]> agent = brain.build().spawn(new int[1]);
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long cold = thread.getCurrentThreadAllocatedBytes();
    tick(agent, 1500);
    long searches = agent.searches();
    // The JVM itself allocates now and then as it compiles, so the cleanest stretch counts.
    long least = Long.MAX_VALUE;
    for (int step = 0; step < 5; step++) {
      long before = thread.getCurrentThreadAllocatedBytes();
      tick(agent, 1000);
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(thread.getCurrentThreadAllocatedBytes()).as("the meter works").isGreaterThan(cold);
    assertThat(agent.plan()).hasToString("[bake]");
    assertThat(agent.searches()).isEqualTo(searches);
    assertThat(least).isZero();
  }
}
