package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** How an agent chooses among goals. */
class GoalsTest {
  private final TaskBuilder domain = Task.domain("archer");
  private final BoolFact bow = domain.bool("bow");
  private final IntFact arrows = domain.counter("arrows", 0, 9);
  private final BoolFact hit = domain.bool("hit");
  private final BoolFact danger = domain.bool("danger");
  private final BoolFact rested = domain.bool("rested");
  private final Goal hunt = Goal.of("hunt", hit.isTrue()).priority(1);
  private final Goal survive = Goal.of("survive", danger.isFalse()).priority(9);
  private final Goal laze = Goal.of("laze", rested.isTrue());
  private final Puppet puppet = new Puppet();

  GoalsTest() {
    domain.action("gather").causes(arrows.add(1));
    domain.action("shoot").requires(bow.isTrue()).causes(arrows.add(-1), hit.set(true));
    domain.action("dive").causes(danger.set(false));
    domain.action("nap").causes(rested.set(true));
  }

  private BrainBuilder<Puppet> brain() {
    return Puppet.brain(domain.build());
  }

  private BrainBuilder<Puppet> armed() {
    domain.initially(bow.set(true));
    return brain();
  }

  @Test
  void aLowerRepeatingGoalDoesNotTakeWhatWasGatheredForAHigherOne() {
    Goal stock = Goal.of("stock", arrows.atLeast(1)).priority(0).repeating(arrows.set(0));
    Agent<Puppet> agent = puppet.drivenBy(armed().goal(survive).goal(hunt).goal(stock));
    puppet.durations.put("shoot", 5);
    tick(agent, 3);
    agent.memory().set(danger, true);
    tick(agent, 20);
    assertThat(puppet.done).startsWith("gather", "dive", "shoot", "gather", "gather");
  }

  @Test
  void aDoomedBranchIsNeverBegun() {
    tick(puppet.drivenBy(brain().goal(hunt).goal(laze)), 20);
    assertThat(puppet.done).containsExactly("nap");
    assertThat(puppet.log)
        .startsWith(
            "hunt: no plan, as the goal needs hit; shoot would achieve that but needs bow, which"
                + " nothing achieves");
  }

  @Test
  void afterNoPlanOnlyARelevantChangeWakesTheAgent() {
    Agent<Puppet> agent = puppet.drivenBy(brain().goal(hunt));
    tick(agent, 50);
    agent.memory().set(danger, true);
    tick(agent, 50);
    assertThat(agent.searches()).isEqualTo(1);
    agent.memory().set(bow, true);
    tick(agent, 2);
    assertThat(puppet.done).containsExactly("gather", "shoot");
  }

  @Test
  void codeThatChangesItsAnswerWakesAGoalInTheSameTick() {
    AtomicBoolean open = new AtomicBoolean();
    domain.action("buy bow").requires(Condition.external("open", open::get)).causes(bow.set(true));
    Agent<Puppet> agent = puppet.drivenBy(brain().goal(hunt));
    tick(agent, 5);
    assertThat(agent.searches()).isEqualTo(1);
    open.set(true);
    agent.tick();
    assertThat(puppet.done).hasSize(1);
  }

  @Test
  void aChangeThatShowsOnlyInLaterStatesIsFoundByRetryingOrByWaking() {
    AtomicBoolean open = new AtomicBoolean();
    Condition deal = Condition.named("deal", state -> open.get() && state.get(arrows) > 0, arrows);
    domain.action("buy bow").requires(deal).causes(bow.set(true));
    Brain<Puppet> brain = brain().goal(hunt).retryAfter(10).build();
    Agent<Puppet> patient = brain.spawn(new Puppet());
    Agent<Puppet> woken = brain.spawn(new Puppet());
    patient.tick();
    woken.tick();
    open.set(true);
    woken.wake();
    woken.tick();
    assertThat(woken.body().done).hasSize(1);
    tick(patient, 9);
    assertThat(patient.body().done).isEmpty();
    patient.tick();
    assertThat(patient.body().done).hasSize(1);
  }

  @Test
  void codeIsAskedEveryTickAlthoughNoFactChanges() {
    AtomicBoolean open = new AtomicBoolean(true);
    AtomicBoolean sleepy = new AtomicBoolean();
    domain.action("buy bow").requires(Condition.external("open", open::get)).causes(bow.set(true));
    puppet.durations.put("buy bow", 99);
    Agent<Puppet> buyer = puppet.drivenBy(brain().goal(Goal.of("arm", bow.isTrue())));
    Agent<Puppet> idler =
        new Puppet().drivenBy(brain().goal(laze.when(Condition.external("sleepy", sleepy::get))));
    tick(buyer, 9);
    tick(idler, 9);
    open.set(false);
    sleepy.set(true);
    buyer.tick();
    idler.tick();
    assertThat(puppet.cancelled).containsExactly("buy bow");
    assertThat(idler.body().done).containsExactly("nap");
  }

  @Test
  void aRepeatingGoalIsArmedAgainAndAPlainOneIsNot() {
    BrainBuilder<Puppet> plain = armed();
    tick(puppet.drivenBy(plain.goal(hunt)), 6);
    assertThat(puppet.done).containsExactly("gather", "shoot");
    Puppet keen = new Puppet();
    tick(keen.drivenBy(brain().goal(hunt.repeating())), 6);
    assertThat(keen.done).containsExactly("gather", "shoot", "gather", "shoot", "gather", "shoot");
  }

  @Test
  void aRepeatingGoalMayNameItsOwnEffects() {
    Goal stock = Goal.of("stock", arrows.atLeast(3)).repeating(arrows.add(-1));
    Agent<Puppet> agent = puppet.drivenBy(brain().goal(stock));
    tick(agent, 5);
    assertThat(puppet.log).filteredOn("stock: achieved"::equals).hasSize(2);
    assertThat(agent.memory().get(arrows)).isEqualTo(3);
  }

  @Test
  void aHigherGoalInterruptsALowerAndNotTheReverse() {
    puppet.durations.put("gather", 5);
    puppet.durations.put("dive", 2);
    Agent<Puppet> agent = puppet.drivenBy(armed().goal(hunt).goal(survive));
    agent.tick();
    agent.memory().set(danger, true);
    tick(agent, 3);
    assertThat(puppet.cancelled).containsExactly("gather");
    assertThat(puppet.log)
        .containsExactly(
            "hunt: planned [gather, shoot]",
            "gather: performing",
            "hunt: interrupted by survive",
            "gather: broken off",
            "survive: planned [dive]",
            "dive: performing",
            "dive: done",
            "survive: achieved",
            "hunt: planned [gather, shoot]",
            "gather: performing");
  }

  @Test
  void aHigherGoalWithoutAPlanLeavesTheLowerRunning() {
    puppet.durations.put("nap", 5);
    Agent<Puppet> agent = puppet.drivenBy(brain().goal(laze).goal(hunt.when(danger.isTrue())));
    agent.tick();
    agent.memory().set(danger, true);
    tick(agent, 4);
    assertThat(puppet.done).containsExactly("nap");
    assertThat(puppet.cancelled).isEmpty();
  }

  @Test
  void aGoalIsDroppedOnceItNoLongerMatters() {
    puppet.durations.put("nap", 5);
    Agent<Puppet> agent = puppet.drivenBy(brain().goal(laze.when(danger.isFalse())));
    agent.tick();
    agent.memory().set(danger, true);
    agent.tick();
    assertThat(puppet.log).endsWith("laze: abandoned, as it matters only while not danger");
    assertThat(agent.goal()).isEmpty();
  }

  @Test
  void aPriorityMayFollowTheBlackboard() {
    puppet.durations.put("nap", 9);
    puppet.durations.put("shoot", 9);
    Agent<Puppet> agent =
        puppet.drivenBy(armed().goal(laze.priority(2)).goal(hunt.priority(s -> s.get(arrows))));
    agent.memory().set(arrows, 2);
    agent.tick();
    assertThat(agent.goal()).contains("laze");
    agent.memory().set(arrows, 3);
    agent.tick();
    assertThat(agent.goal()).contains("hunt");
  }

  @Test
  void aSearchPausesAtTheBudgetWhileTheOldPlanRunsOn() {
    puppet.durations.put("nap", 99);
    Goal hoard = Goal.of("hoard", arrows.atLeast(9)).priority(1).when(danger.isTrue());
    Budget budget = Budget.unlimited().withEvaluations(2);
    Agent<Puppet> agent = puppet.drivenBy(brain().goal(laze).goal(hoard).budgetPerTick(budget));
    agent.tick();
    agent.memory().set(danger, true);
    tick(agent, 4);
    assertThat(agent.isThinking()).isTrue();
    assertThat(agent.phase()).isEqualTo(Phase.PERFORM);
    assertThat(agent.evaluations()).isEqualTo(10);
    agent.memory().set(arrows, 4);
    agent.tick();
    assertThat(agent.goal()).contains("hoard");
    tick(agent, 9);
    assertThat(agent.memory().get(arrows)).isEqualTo(9);
    assertThat(puppet.done).hasSize(5);
  }

  @Test
  void aHopelessGoalInARestlessWorldDoesNotStarveTheOthers() {
    Condition lucky = Condition.named("lucky", state -> false, arrows, danger);
    domain.action("find bow").requires(lucky).causes(bow.set(true));
    Agent<Puppet> agent =
        puppet.drivenBy(
            brain()
                .sense((body, memory) -> memory.set(arrows, (int) (memory.tick() % 7)))
                .goal(hunt)
                .goal(laze)
                .budgetPerTick(Budget.unlimited().withEvaluations(1)));
    tick(agent, 60);
    assertThat(puppet.done).containsExactly("nap");
  }
}
