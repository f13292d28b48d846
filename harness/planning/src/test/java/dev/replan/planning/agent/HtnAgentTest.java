package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static dev.replan.planning.htn.Htn.compound;
import static dev.replan.planning.htn.Htn.method;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.htn.Method;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When an agent with an HTN switches plans, and when it does not. */
class HtnAgentTest {
  private final TaskBuilder domain = Task.domain("creature");
  private final BoolFact hungry = domain.bool("hungry");
  private final BoolFact tired = domain.bool("tired");
  private final BoolFact berries = domain.bool("berries");
  private final BoolFact roots = domain.bool("roots");
  private final IntFact food = domain.counter("food", 0, 5);
  private final BoolFact sunny = domain.bool("sunny");
  private final ActionBuilder eat = domain.action("eat").causes(food.add(-1), hungry.set(false));
  private final ActionBuilder enter = domain.action("enter cave");
  private final ActionBuilder sleep = domain.action("sleep").causes(tired.set(false));
  private final ActionBuilder leave = domain.action("leave cave");
  private final ActionBuilder wander = domain.action("wander");
  private final Method dine =
      method("dine").when(hungry.isTrue()).achieve(food.atLeast(1)).then(eat);
  private final Method rest = method("rest").when(tired.isTrue()).then(enter, sleep, leave);
  private final Method roam = method("roam").then(wander);
  private final Puppet puppet = new Puppet();

  HtnAgentTest() {
    domain.action("pick").requires(berries.isTrue()).causes(food.add(1));
    domain.action("dig").requires(roots.isTrue()).causes(food.add(1)).cost(3);
    domain.initially(berries.set(true), roots.set(true));
    puppet.durations.put("wander", 99);
  }

  private BrainBuilder<Puppet> brain(Method... methods) {
    Task task = domain.build();
    return Puppet.brain(task).htn(Htn.of(task, compound("live", methods)));
  }

  private Agent<Puppet> creature() {
    return puppet.drivenBy(brain(dine, rest, roam));
  }

  @Test
  void hungerInterruptsWanderingAndTirednessDoesNotInterruptEating() {
    puppet.durations.put("pick", 3);
    Agent<Puppet> agent = creature();
    agent.tick();
    agent.memory().set(hungry, true);
    agent.tick();
    agent.memory().set(tired, true);
    tick(agent, 7);
    assertThat(puppet.cancelled).containsExactly("wander");
    assertThat(puppet.done).containsExactly("pick", "eat", "enter cave", "sleep", "leave cave");
    assertThat(puppet.log).contains("roam: interrupted by dine", "dine: achieved");
    assertThat(agent.goal()).contains("roam");
  }

  @Test
  void aBranchOfEqualRankDoesNotRestartTheRunningOne() {
    Agent<Puppet> agent = creature();
    agent.tick();
    agent.memory().set(berries, false);
    agent.tick();
    agent.memory().set(sunny, true);
    tick(agent, 5);
    assertThat(agent.searches()).as("the network does not read sunny").isEqualTo(2);
    assertThat(puppet.log).containsExactly("roam: planned [wander]", "wander: performing");
  }

  @Test
  void anInvalidBranchGivesWayToOneWithAnEqualTraversalRecord() {
    puppet.durations.put("pick", 9);
    Agent<Puppet> agent = creature();
    agent.memory().set(hungry, true);
    agent.tick();
    agent.memory().set(berries, false);
    tick(agent, 2);
    assertThat(puppet.log).contains("dine: abandoned, as pick needs berries");
    assertThat(puppet.done).containsExactly("dig", "eat");
  }

  @Test
  void aBranchWhoseMethodLosesItsConditionGivesWayToALowerOne() {
    puppet.durations.put("enter cave", 9);
    Agent<Puppet> agent = creature();
    agent.memory().set(tired, true);
    agent.tick();
    agent.memory().set(tired, false);
    agent.tick();
    assertThat(agent.goal()).contains("roam");
  }

  @Test
  void aConditionThatThePlanUsesUpOrThatOnlyStartsItMayTurnFalse() {
    puppet.durations.put("sleep", 3);
    Agent<Puppet> agent = puppet.drivenBy(brain(rest.startIf(sunny.isFalse()), roam));
    agent.memory().set(tired, true);
    tick(agent, 2);
    agent.memory().set(tired, false).set(sunny, true);
    tick(agent, 3);
    assertThat(puppet.done).containsExactly("enter cave", "sleep", "leave cave");
  }

  @Test
  void aGoapSubtaskIsPlannedAgainWhenItWouldMissItsGoal() {
    Agent<Puppet> agent = puppet.drivenBy(brain(method("hoard").achieve(food.atLeast(3))));
    tick(agent, 2);
    agent.memory().set(food, 0);
    tick(agent, 20);
    assertThat(puppet.log).contains("hoard: abandoned, as pick would not bring about food >= 3");
    assertThat(puppet.done).hasSize(5);
    assertThat(agent.searches()).as("an empty plan is not searched for each tick").isLessThan(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"external", "named"})
  void aHigherMethodBehindCodeTakesOverInTheSameTick(String kind) {
    AtomicBoolean alarm = new AtomicBoolean();
    Condition heard =
        kind.equals("named")
            ? Condition.named("alarm", state -> alarm.get(), sunny)
            : Condition.external("alarm", alarm::get);
    Agent<Puppet> agent = puppet.drivenBy(brain(method("hide").when(heard).then(enter), roam));
    tick(agent, 5);
    assertThat(agent.searches()).isEqualTo(1);
    alarm.set(true);
    agent.tick();
    assertThat(puppet.done).containsExactly("enter cave");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLostConditionIsBlamedOnTheMethodThatHasIt(boolean underWay) {
    puppet.durations.put("enter cave", underWay ? 9 : 1);
    Method inner = method("nap").when(tired.isTrue()).then(enter, sleep);
    Agent<Puppet> agent = puppet.drivenBy(brain(method("idle").then(compound("how", inner))));
    agent.memory().set(tired, true);
    agent.tick();
    agent.memory().set(tired, false);
    agent.tick();
    assertThat(puppet.log).contains("idle: abandoned, as the method nap needs tired");
  }

  @Test
  void explainsEveryMethodOfTheRoot() {
    Method doze = method("doze").then(compound("where", rest, method("here").then(wander)));
    Agent<Puppet> agent = puppet.drivenBy(brain(dine, doze, roam));
    agent.memory().set(hungry, true).set(berries, false).set(roots, false);
    agent.tick();
    assertThat(agent.explain("dine")).startsWith("no plan, as in dine, the goal needs food >= 1");
    assertThat(agent.explain("doze"))
        .isEqualTo(
            "followed, through doze > here\n  passed over: rest needs tired\n  wander, cost 1");
    assertThat(agent.explain("roam")).isEqualTo("comes after doze");
  }

  @Test
  void aFailedActionIsAvoided() {
    puppet.failing.add("enter cave");
    Agent<Puppet> agent = puppet.drivenBy(brain(rest, roam).retryAfter(4));
    agent.memory().set(tired, true);
    tick(agent, 4);
    assertThat(agent.goal()).contains("roam");
    puppet.failing.clear();
    agent.tick();
    assertThat(puppet.done).containsExactly("enter cave");
  }

  @Test
  void noPlanIsExplainedAndAChangeWakesTheAgent() {
    Agent<Puppet> agent = puppet.drivenBy(brain(dine, rest));
    tick(agent, 9);
    assertThat(puppet.log)
        .containsExactly(
            "live: no plan, as no method of live works: dine needs hungry; rest needs tired");
    agent.memory().set(tired, true);
    agent.tick();
    assertThat(puppet.done).containsExactly("enter cave");
  }

  @Test
  void planningIsSlicedAndAPlanThatWentStaleMeanwhileIsNotBegun() {
    Agent<Puppet> agent =
        puppet.drivenBy(brain(dine, roam).budgetPerTick(Budget.unlimited().withEvaluations(1)));
    agent.memory().set(hungry, true);
    tick(agent, 2);
    assertThat(agent.isThinking()).isTrue();
    assertThat(agent.evaluations()).isEqualTo(2);
    agent.memory().set(berries, false);
    tick(agent, 30);
    assertThat(puppet.done).containsExactly("dig", "eat");
  }
}
