package dev.replan.planning.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.planning.Action;
import dev.replan.planning.Budget;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Cake;
import dev.replan.planning.testing.RandomTasks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents on one budget. */
class CrowdTest {
  private static List<Agent<Puppet>> fill(Crowd crowd, BrainBuilder<Puppet> builder, int count) {
    Brain<Puppet> brain = builder.build();
    return IntStream.range(0, count)
        .mapToObj(i -> crowd.add(brain.spawn(new Puppet(), i)))
        .toList();
  }

  private static void frames(Crowd crowd, int count) {
    for (int i = 0; i < count; i++) {
      crowd.tick();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBudgetHoldsAndEveryLongSearchGetsItsTurn(boolean htn) {
    Riddle riddle = new Riddle(30);
    Crowd crowd = new Crowd(Riddle.evaluations(400));
    List<Agent<Puppet>> agents = fill(crowd, riddle.brain(htn), 12);
    long before = 0;
    for (int frame = 0; frame < 700; frame++) {
      crowd.tick();
      long after = agents.stream().mapToLong(Agent::evaluations).sum();
      assertThat(after - before).isLessThanOrEqualTo(400);
      before = after;
    }
    assertThat(agents).allMatch(agent -> agent.memory().get(riddle.open));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUrgentGoalGoesFirst(boolean htn) {
    Riddle riddle = new Riddle(20);
    Crowd crowd = new Crowd(Riddle.evaluations(40));
    Agent<Puppet> last = fill(crowd, riddle.brain(htn), 50).get(49);
    frames(crowd, 3);
    assertThat(crowd.waiting()).isEqualTo(50);
    last.memory().set(riddle.danger, true);
    crowd.tick();
    assertThat(last.body().done).containsExactly("dive");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 3, 20})
  void aFloodOfUrgentGoalsStarvesNobody(long evaluations) {
    Riddle riddle = new Riddle(1);
    Crowd crowd = new Crowd(Riddle.evaluations(evaluations));
    BrainBuilder<Puppet> panicking = Puppet.brain(riddle.task).goal(riddle.survive.repeating());
    List<Agent<Puppet>> all = new ArrayList<>(fill(crowd, panicking, 30));
    all.addAll(fill(crowd, Puppet.brain(riddle.task).goal(riddle.tidy), 5));
    frames(crowd, (int) (1000 / evaluations));
    assertThat(all).allMatch(agent -> !agent.body().done.isEmpty());
  }

  @Test
  void searchesOfMiddlingLengthDoNotWaitBehindTheDeepOnes() {
    Riddle riddle = new Riddle(-1);
    Crowd crowd = new Crowd(Riddle.evaluations(2_000));
    Goal align = Goal.of("align", riddle.aligned(25));
    List<Agent<Puppet>> agents =
        fill(crowd, Puppet.brain(riddle.task).goal(riddle.unlock).goal(align), 10);
    frames(crowd, 160);
    assertThat(agents).allMatch(agent -> !agent.body().done.isEmpty());
  }

  @Test
  void anyBudgetInTimeMakesProgress() {
    Riddle riddle = new Riddle(2);
    Crowd crowd = new Crowd(Budget.unlimited().withTime(Duration.ofNanos(1)));
    List<Agent<Puppet>> agents = fill(crowd, riddle.brain(false), 5);
    crowd.tick();
    assertThat(crowd.waiting()).isGreaterThanOrEqualTo(4);
    frames(crowd, 500);
    assertThat(agents).allMatch(agent -> agent.memory().get(riddle.open));
  }

  @Test
  void anAgentThatWaitsForItsTurnNeverPerformsAStepThatCannotWork() {
    Cake cake = new Cake();
    Task task = cake.build();
    BrainBuilder<Puppet> brain =
        Brain.<Puppet>builder(task).goal(Goal.of("cake", task.goal()).repeating());
    for (Action action : task.actions()) {
      brain.perform(
          action,
          (body, memory) -> {
            assertThat(action.isApplicable(memory.state())).isTrue();
            body.done.add(action.name());
            return Status.SUCCESS;
          });
    }
    Crowd crowd = new Crowd(Riddle.evaluations(30));
    List<Agent<Puppet>> agents = fill(crowd, brain, 10);
    SplittableRandom random = new SplittableRandom(0);
    for (int frame = 0; frame < 600; frame++) {
      Blackboard memory = agents.get(random.nextInt(10)).memory();
      memory.setAll(RandomTasks.disturb(task, memory.state().snapshot(), random));
      crowd.tick();
    }
    assertThat(agents).allMatch(agent -> agent.body().done.contains("bake"));
  }

  @Test
  void agentsMayComeAndGoDuringATick() {
    Riddle riddle = new Riddle(1);
    Crowd crowd = new Crowd(Budget.unlimited());
    BrainBuilder<Puppet> brain = Puppet.brain(riddle.task).goal(riddle.tidy);
    List<Agent<Puppet>> agents = fill(crowd, brain, 2);
    Agent<Puppet> newcomer = brain.build().spawn(new Puppet());
    agents
        .get(0)
        .listen(
            new AgentListener() {
              @Override
              public void ended(Action action, Status status) {
                agents.forEach(crowd::remove);
                crowd.add(newcomer);
              }
            });
    assertThatThrownBy(agents.get(0)::tick).hasMessage("this agent is in a crowd: tick the crowd");
    assertThatThrownBy(() -> crowd.add(agents.get(0))).hasMessageContaining("already in a crowd");
    frames(crowd, 2);
    assertThat(crowd.agents()).containsExactly(newcomer);
    assertThat(newcomer.body().done).hasSize(1);
    assertThat(agents.get(1).body().done).isEmpty();
    agents.get(1).tick();
    assertThat(agents.get(1).body().done).hasSize(1);
  }
}
