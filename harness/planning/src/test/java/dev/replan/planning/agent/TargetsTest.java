package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.replan.planning.agent.Grove.Cutter;
import dev.replan.planning.agent.Grove.Tree;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Targets that come and go, and claims on them. */
class TargetsTest {
  private final Grove grove = new Grove();

  private Agent<Cutter> cutter(boolean htn) {
    return grove.spawn(Grove.simple(htn), new Cutter(grove, 0), 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAgentWaitsForTargetsAndTakesTheNearestOfAnyNumber(boolean htn) {
    Agent<Cutter> agent = cutter(htn);
    tick(agent, 5);
    assertThat(agent.goal()).isEmpty();
    grove.plant(90, 70, 3, 50, 40, 2, 60);
    tick(agent, 13);
    assertThat(grove.trees).extracting(Tree::x).containsExactly(90, 70, 50, 40, 60);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPlanKeepsItsTargetsWhenNearerOnesAppear(boolean htn) {
    grove.plant(20, 21);
    Agent<Cutter> agent = cutter(htn);
    agent.tick();
    grove.plant(-1, -2, -3, -4);
    agent.tick();
    assertThat(Grove.TREES.slots())
        .map(slot -> agent.memory().get(slot).x())
        .containsExactly(20, 21, -1);
  }

  @Test
  void aTargetThatGoesBreaksOffItsActionAndLeavesNoBeliefBehind() {
    grove.plant(0, 30, 31, 32);
    Agent<Cutter> agent = cutter(true);
    tick(agent, 2);
    Slot<Tree> first = Grove.TREES.slots().get(0);
    assertThat(agent.memory().get(Grove.MARKED.of(first))).isTrue();
    grove.trees.remove(new Tree(0));
    agent.tick();
    assertThat(grove.log).contains("spared Tree[x=0]", "gather: abandoned, as Tree[x=0] is gone");
    assertThat(agent.memory().get(first)).isEqualTo(new Tree(32));
    assertThat(agent.memory().get(Grove.MARKED.of(first))).isFalse();
    assertThat(grove.claims.isClaimed(new Tree(0))).isFalse();
  }

  @Test
  void aClaimEndsWithItsLastStepOrWhenTheAgentStops() {
    grove.plant(0, 9);
    Agent<Cutter> holder = cutter(true);
    Agent<Cutter> other = cutter(true);
    holder.tick();
    other.tick();
    assertThat(grove.claims.size()).isEqualTo(2);
    assertThat(other.goal()).isEmpty();
    tick(holder, 3);
    assertThat(grove.claims.size()).isEqualTo(1);
    holder.stop();
    assertThat(grove.claims.size()).isZero();
  }

  /** The behaviour fails the test if a tree has been felled under it. */
  @ParameterizedTest
  @ValueSource(longs = {20, 200, Long.MAX_VALUE})
  void inACrowdNoTwoAgentsFellOneTree(long evaluations) {
    Crowd crowd = new Crowd(Riddle.evaluations(evaluations));
    List<Agent<Cutter>> agents =
        IntStream.range(0, 6).mapToObj(i -> crowd.add(cutter(i % 2 == 0))).toList();
    SplittableRandom random = new SplittableRandom(1);
    for (int frame = 0; frame < 1000; frame++) {
      grove.weather(random);
      crowd.tick();
      List<Tree> wanted = new ArrayList<>();
      for (Agent<Cutter> agent : agents) {
        for (Slot<Tree> slot : Grove.TREES.slots()) {
          if (agent.plan().toString().contains("fell " + slot)) {
            wanted.add(agent.memory().get(slot));
          }
        }
      }
      assertThat(wanted).doesNotHaveDuplicates().hasSize(grove.claims.size());
    }
    assertThat(agents).allMatch(agent -> agent.body().felled > 3);
  }

  @Test
  void walkingToATargetAllocatesNothing() {
    grove.plant(90_000, 90_001, 90_002, 90_003);
    Crowd crowd = new Crowd(Riddle.evaluations(1000));
    crowd.add(cutter(false));
    crowd.add(cutter(true));
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 6; round++) {
      long before = thread.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 500; i++) {
        crowd.tick();
      }
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(crowd.agents()).allMatch(agent -> agent.phase() == Phase.MOVE);
    assertThat(least).isZero();
  }
}
