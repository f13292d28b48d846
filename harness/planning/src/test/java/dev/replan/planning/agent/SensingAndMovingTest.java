package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class SensingAndMovingTest {
  /** A body on a line. */
  private static final class Walker {
    int x;
    int swings;
  }

  private static final Blackboard.Note<Integer> ENEMY = new Blackboard.Note<>("enemy");
  private static final Navigator<Walker, Integer> LINE =
      new Navigator<>() {
        @Override
        public double distance(Walker body, Integer place) {
          return Math.abs(place - body.x);
        }

        @Override
        public boolean stepTowards(Walker body, Integer place) {
          body.x += Integer.signum(place - body.x);
          return true;
        }
      };

  private final TaskBuilder domain = Task.domain("line");
  private final BoolFact seen = domain.bool("seen");
  private final BoolFact dead = domain.bool("dead");
  private final BoolFact alert = domain.derived("alert");
  private final IntFact noise = domain.counter("noise", 0, 3);
  private final ActionBuilder strike = domain.action("strike").causes(dead.set(true));
  private final Task task = domain.rule(alert, seen.isTrue()).build();
  private final Goal kill = Goal.of("kill", dead.isTrue());
  private final List<String> log = new ArrayList<>();

  private BrainBuilder<Walker> brain() {
    return Brain.<Walker>builder(task)
        .goal(kill)
        .perform(
            strike,
            LINE.within(1, (body, memory) -> memory.get(ENEMY)),
            (body, memory) -> ++body.swings < 3 ? Status.RUNNING : Status.SUCCESS);
  }

  @Test
  void theExecutorWalksForAnActionAndFollowsItsTarget() {
    Agent<Walker> agent = brain().build().spawn(new Walker());
    List<Phase> phases = new ArrayList<>();
    for (int enemy : List.of(3, 3, 3, 4, 4, 4)) {
      agent.memory().set(ENEMY, enemy);
      agent.tick();
      phases.add(agent.phase());
    }
    assertThat(phases)
        .containsExactly(
            Phase.MOVE, Phase.MOVE, Phase.PERFORM, Phase.MOVE, Phase.PERFORM, Phase.IDLE);
    assertThat(agent.body().x).isEqualTo(3);
    assertThat(agent.memory().get(dead)).isTrue();
  }

  @Test
  void anActionWithoutItsTargetFails() {
    brain().build().spawn(new Walker()).listen(AgentListener.log(log::add)).tick();
    assertThat(log).endsWith("strike: failed", "kill: abandoned, as strike failed");
  }

  @Test
  void stoppingDropsThePlan() {
    Agent<Walker> agent = brain().build().spawn(new Walker());
    agent.memory().set(ENEMY, 0);
    agent.tick();
    agent.stop();
    assertThat(agent.phase()).isEqualTo(Phase.IDLE);
    assertThat(agent.plan()).isEmpty();
    agent.tick();
    assertThat(agent.phase()).isEqualTo(Phase.PERFORM);
  }

  @Test
  void sensorsKeepTheirRatesAndSeedsSpreadThem() {
    Brain<Walker> brain =
        brain().senseEvery(4, (body, memory) -> log.add("" + memory.tick())).build();
    tick(brain.spawn(new Walker()), 10);
    assertThat(log).containsExactly("1", "5", "9");
    log.clear();
    tick(brain.spawn(new Walker(), -2), 10);
    assertThat(log).containsExactly("1", "3", "7");
  }

  @Test
  void theBlackboardRemembersUntilItIsToForget() {
    Agent<Walker> agent = brain().forget(seen, 3).build().spawn(new Walker());
    Blackboard memory = agent.memory();
    assertThat(memory.age(seen)).isEqualTo(Long.MAX_VALUE);
    memory.set(seen, true).setClamped(noise, 99);
    tick(agent, 2);
    assertThat(memory).hasToString("seen, alert, noise = 3");
    agent.tick();
    assertThat(memory).hasToString("noise = 3");
    assertThat(memory.age(seen)).isEqualTo(3);
  }

  @Test
  void mistakesAreRefusedByName() {
    BoolFact foreign = Task.builder("other").bool("foreign");
    Blackboard memory = brain().build().spawn(new Walker()).memory();
    refuses(() -> memory.set(foreign, true), "foreign, a fact of another task");
    refuses(() -> memory.set(noise, 4), "noise ranges from 0 to 3");
    refuses(() -> memory.set(alert, true), "alert is derived");
    refuses(() -> Brain.builder(task).build(), "needs a goal or an HTN");
    refuses(() -> Brain.builder(task).goal(kill).build(), "no behaviour: [strike]");
    refuses(() -> brain().goal(kill), "the goal kill is declared twice");
    refuses(() -> brain().perform(strike, (body, m) -> Status.SUCCESS), "a behaviour twice");
    refuses(() -> brain().senseEvery(0, (body, m) -> {}), "at least 1");
    refuses(() -> brain().goal(Goal.of("g", foreign.isTrue())).build(), "the goal g uses foreign");
    refuses(() -> brain().goal(Goal.of("g", noise.atLeast(4))).build(), "can never hold");
    Goal opaque = Goal.of("g", Condition.external("luck", () -> true)).repeating();
    refuses(() -> brain().goal(opaque).build(), "cannot undo luck");
    refuses(
        () -> brain().goal(Goal.of("g", alert.isTrue()).repeating()).build(), "cannot undo alert");
  }

  private static void refuses(ThrowingCallable mistake, String message) {
    assertThatIllegalArgumentException().isThrownBy(mistake).withMessageContaining(message);
  }
}
