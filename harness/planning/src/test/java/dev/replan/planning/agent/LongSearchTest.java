package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Cake;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an agent does while a search takes long, and after it has given up. */
class LongSearchTest {
  private final Puppet puppet = new Puppet();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGoalThatIsTooDeepStarvesNeitherALowerNorAHigherOne(boolean htn) {
    Riddle riddle = new Riddle(-1);
    Agent<Puppet> agent = puppet.drivenBy(riddle.brain(htn).budgetPerTick(Riddle.evaluations(100)));
    tick(agent, 100);
    assertThat(agent.isThinking()).isTrue();
    assertThat(puppet.done).hasSizeGreaterThan(40).containsOnly("sweep");
    assertThat(agent.evaluations()).isLessThanOrEqualTo(100 * 100);
    agent.memory().set(riddle.danger, true);
    agent.tick();
    assertThat(puppet.done).endsWith("dive");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDeepGoalIsReachedBesideTheStopgapThoughItsFirstPlanGoesStale(boolean htn) {
    Riddle riddle = new Riddle(60);
    BrainBuilder<Puppet> brain = riddle.brain(htn).budgetPerTick(Riddle.evaluations(50));
    Agent<Puppet> agent = puppet.drivenBy(brain);
    tick(agent, 90);
    assertThat(puppet.done).contains("sweep");
    agent.memory().set(riddle.left, 3).set(riddle.right, 5);
    tick(agent, 900);
    assertThat(agent.memory().get(riddle.open)).isTrue();
  }

  @Test
  void aDeepGoalDoesNotStarveALowerOneWhoseSearchIsSlowToo() {
    Riddle riddle = new Riddle(-1);
    BrainBuilder<Puppet> brain = Puppet.brain(riddle.task).budgetPerTick(Riddle.evaluations(10));
    tick(
        puppet.drivenBy(brain.goal(riddle.unlock).goal(Goal.of("align", riddle.aligned(15)))), 400);
    assertThat(puppet.log).contains("align: achieved");
  }

  @Test
  void anAgentIsChargedItsSearchsWorkHoweverThatIsSliced() {
    Riddle riddle = new Riddle(8);
    Effort effort = riddle.network().plan(riddle.task.initial()).effort();
    for (long budget : new long[] {7, 1_000_000}) {
      Agent<Puppet> agent =
          puppet.drivenBy(riddle.brain(true).budgetPerTick(Riddle.evaluations(budget)));
      for (int i = 0; i < 200 && agent.goal().isEmpty(); i++) {
        agent.tick();
      }
      assertThat(agent.evaluations()).isEqualTo(effort.evaluations());
      assertThat(agent.work()).isEqualTo(Math.max(effort.work(), 50 * effort.evaluations()));
    }
  }

  @Test
  void aPlanThatTookLongIsResumedAfterAnInterruption() {
    Riddle riddle = new Riddle(40);
    Agent<Puppet> agent =
        puppet.drivenBy(riddle.brain(false).budgetPerTick(Riddle.evaluations(50)));
    for (int i = 0;
        i < 500 && agent.memory().get(riddle.left) + agent.memory().get(riddle.right) < 9;
        i++) {
      agent.tick();
    }
    long searches = agent.searches();
    agent.memory().set(riddle.danger, true);
    tick(agent, 2);
    assertThat(agent.goal()).contains("unlock");
    assertThat(agent.searches()).isEqualTo(searches + 1);
  }

  @Test
  void aSearchThatKeepsGivingUpIsRepeatedEverMoreRarely() {
    Riddle riddle = new Riddle(-1);
    BrainBuilder<Puppet> brain = riddle.brain(false).stateLimit(1_500);
    tick(
        puppet.drivenBy(
            brain.sense((body, memory) -> memory.set(riddle.left, (int) memory.tick() % 9))),
        400);
    assertThat(puppet.log).filteredOn(line -> line.startsWith("unlock: no plan")).hasSize(5);
    assertThat(puppet.done).hasSize(400);
  }

  @Test
  void anHtnAgentReportsTheLimitBeforeItFallsBackWhereAPlainSearchGivesUp() {
    Riddle riddle = new Riddle(-1);
    assertThat(riddle.network().plan(riddle.task.initial())).isInstanceOf(Answer.GaveUp.class);
    puppet.drivenBy(riddle.brain(true)).tick();
    assertThat(puppet.log)
        .startsWith(
            "live: no plan, as the search gave up at a limit: in unlock, the search for open gave up",
            "tidy: planned [sweep]");
  }

  @Test
  void agentsDecideAlikeWhenTheHeapHasNoRoomForTheirPausedSearches() {
    List<String> roomy = lives();
    PausedMemory hog = new PausedMemory(this);
    try {
      assertThat(hog.resize(Runtime.getRuntime().maxMemory())).isFalse();
      assertThat(lives()).isEqualTo(roomy).anyMatch(line -> line.contains("achieved"));
    } finally {
      hog.release();
    }
  }

  private static List<String> lives() {
    Cake cake = new Cake();
    Task task = cake.build();
    List<String> log = new ArrayList<>();
    Brain<Puppet> brain =
        Puppet.brain(task)
            .goal(Goal.of("cake", task.goal()))
            .budgetPerTick(Riddle.evaluations(2))
            .build();
    for (int i = 0; i < 4; i++) {
      Agent<Puppet> agent = brain.spawn(new Puppet());
      agent.memory().set(cake.eggs, i / 2);
      agent.listen(
          AgentListener.log(
              line ->
                  log.add(
                      agent.memory().tick()
                          + " "
                          + agent.work()
                          + " "
                          + agent.evaluations()
                          + line)));
      tick(agent, 60);
    }
    return log;
  }
}
