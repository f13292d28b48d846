package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.IntFact;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.goap.internal.ModelPlanner;
import dev.replan.planning.testing.Cake;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an agent does when the world departs from its plan. */
class HealingTest {
  private final Cake cake = new Cake();
  private final Puppet puppet = new Puppet();

  private BrainBuilder<Puppet> baker() {
    return Puppet.brain(cake.build()).goal(Goal.of("cake", cake.cake.isTrue()));
  }

  @Test
  void anUndisturbedPlanTakesOneSearch() {
    Agent<Puppet> agent = puppet.drivenBy(baker());
    tick(agent, 8);
    assertThat(puppet.done).hasSize(7);
    assertThat(puppet.log).endsWith("cake: achieved").noneMatch(line -> line.contains("healed"));
    assertThat(agent.searches()).isEqualTo(1);
  }

  @Test
  void aLossIsMadeGoodWithoutASearch() {
    Agent<Puppet> agent = puppet.drivenBy(baker());
    tick(agent, 5);
    agent.memory().set(cake.eggs, 1);
    tick(agent, 4);
    assertThat(puppet.log).contains("cake: healed to [buy egg, go to KITCHEN, bake]");
    assertThat(agent.memory().get(cake.cake)).isTrue();
    assertThat(agent.searches()).isEqualTo(1);
  }

  @Test
  void aGiftMakesStepsNeedless() {
    Agent<Puppet> agent = puppet.drivenBy(baker());
    agent.tick();
    agent.memory().set(cake.eggs, 2).set(cake.flour, true);
    agent.tick();
    assertThat(puppet.log).contains("cake: healed to [buy sugar, go to KITCHEN, bake]");
  }

  @Test
  void aGiftEndsAWalkThatOnlyServedToGetIt() {
    puppet.durations.put("go to SHOP", 9);
    Agent<Puppet> agent = puppet.drivenBy(baker());
    agent.tick();
    agent.memory().set(cake.eggs, 2).set(cake.flour, true).set(cake.sugar, true);
    agent.tick();
    assertThat(puppet.done).containsExactly("bake");
  }

  @Test
  void aFlawFarAheadIsSeenAtOnceAndALargeOneMeansPlanningAgain() {
    puppet.durations.put("go to KITCHEN", 9);
    Agent<Puppet> agent = puppet.drivenBy(baker());
    tick(agent, 6);
    agent.memory().set(cake.eggs, 0).set(cake.flour, false);
    agent.tick();
    assertThat(puppet.log).contains("cake: abandoned, as bake needs flour");
    assertThat(puppet.cancelled).containsExactly("go to KITCHEN");
    assertThat(agent.searches()).isEqualTo(2);
  }

  @Test
  void aDearPatchLosesToANewPlan() {
    cake.domain.action("order cake").causes(cake.cake.set(true)).cost(2.5);
    Agent<Puppet> agent = puppet.drivenBy(baker());
    agent.memory().set(cake.at, Cake.Place.SHOP).set(cake.eggs, 2);
    agent.memory().set(cake.flour, true).set(cake.sugar, true);
    puppet.durations.put("go to KITCHEN", 9);
    agent.tick();
    agent.memory().set(cake.eggs, 1);
    tick(agent, 2);
    assertThat(puppet.done).containsExactly("order cake");
  }

  @Test
  void aRunningActionIsBrokenOffWhenItLosesACondition() {
    puppet.durations.put("buy flour", 9);
    Agent<Puppet> agent = puppet.drivenBy(baker());
    agent.memory().set(cake.eggs, 2).set(cake.sugar, true);
    tick(agent, 2);
    agent.memory().set(cake.open, false);
    agent.tick();
    assertThat(puppet.cancelled).containsExactly("buy flour");
    assertThat(puppet.log).contains("cake: abandoned, as buy flour needs shop open");
  }

  @Test
  void anEffectThatIsSensedEarlyCountsOnce() {
    puppet.durations.put("buy egg", 3);
    Agent<Puppet> agent = puppet.drivenBy(baker());
    agent.memory().set(cake.at, Cake.Place.SHOP).set(cake.flour, true).set(cake.sugar, true);
    agent.tick();
    agent.memory().set(cake.eggs, 1);
    tick(agent, 2);
    assertThat(agent.memory().get(cake.eggs)).isEqualTo(1);
    assertThat(agent.plan()).hasToString("[buy egg, go to KITCHEN, bake]");
  }

  @Test
  void aBehaviourMayReportAnotherOutcome() {
    TaskBuilder duel = Task.domain("duel");
    IntFact mana = duel.counter("mana", 0, 9);
    IntFact health = duel.counter("health", 0, 9);
    ActionBuilder blast = duel.action("blast").causes(mana.add(-2), health.addClamped(-3));
    ActionBuilder jab = duel.action("jab").causes(health.addClamped(-1));
    Agent<Puppet> agent =
        puppet.drivenBy(
            Brain.<Puppet>builder(duel.initially(mana.set(4), health.set(6)).build())
                .goal(Goal.of("win", health.is(0)))
                .perform(jab, Behaviour.instant(body -> body.done.add("jab")))
                .perform(
                    blast,
                    (body, memory) -> {
                      body.done.add("blast");
                      memory.set(mana, memory.get(mana) - 3);
                      return Status.SUCCESS;
                    }));
    tick(agent, 5);
    assertThat(puppet.done).containsExactly("blast", "jab", "jab", "jab");
    assertThat(agent.memory()).hasToString("mana = 1, health = 0");
  }

  @Test
  void aFailedActionGivesWayToAnother() {
    cake.domain.action("order cake").causes(cake.cake.set(true)).cost(20);
    puppet.failing.add("go to SHOP");
    tick(puppet.drivenBy(baker()), 2);
    assertThat(puppet.done).containsExactly("order cake");
  }

  @Test
  void aFailedActionIsTriedAgainLater() {
    puppet.failing.add("go to SHOP");
    Agent<Puppet> agent = puppet.drivenBy(baker().retryAfter(5));
    agent.tick();
    puppet.failing.clear();
    tick(agent, 4);
    assertThat(puppet.log)
        .endsWith("cake: no plan, as every plan uses an action that has just failed");
    agent.tick();
    assertThat(puppet.done).containsExactly("go to SHOP");
  }

  @Test
  void aWatchedFactMakesTheAgentLookForACheaperPlan() {
    var neighbour = cake.domain.bool("neighbour");
    cake.domain.action("borrow").requires(neighbour.isTrue()).causes(cake.cake.set(true));
    Agent<Puppet> steady = baker().build().spawn(new Puppet());
    Agent<Puppet> alert = baker().replanOn(neighbour).build().spawn(new Puppet());
    for (Agent<Puppet> agent : List.of(steady, alert)) {
      agent.tick();
      agent.memory().set(neighbour, true);
      tick(agent, 9);
    }
    assertThat(steady.body().done).hasSize(7);
    assertThat(alert.body().done).containsExactly("go to SHOP", "borrow");
  }

  @Test
  void anotherPlannerCanServeAndItsPlansAreChecked() {
    Brain<Puppet> brain = baker().build();
    Agent<Puppet> backward =
        brain.spawn(new Puppet()).planWith(new ModelPlanner.Backward()::prepare);
    tick(backward, 7);
    assertThat(backward.memory().get(cake.cake)).isTrue();

    Plan hasty = new Plan(List.of(brain.task().action(cake.bake)));
    brain
        .spawn(puppet)
        .listen(AgentListener.log(puppet.log::add))
        .planWith(task -> (from, budget) -> new Answer.Solved(hasty, Effort.NONE))
        .tick();
    assertThat(puppet.log).singleElement().asString().endsWith("step 1 (bake) needs flour");
  }
}
