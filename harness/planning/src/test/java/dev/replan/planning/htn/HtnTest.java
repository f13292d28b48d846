package dev.replan.planning.htn;

import static dev.replan.planning.htn.Htn.compound;
import static dev.replan.planning.htn.Htn.method;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.IntFact;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.testing.Cake;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HtnTest {
  private final TaskBuilder domain = Task.domain("errands");
  private final IntFact cash = domain.counter("cash", 0, 100);
  private final BoolFact raining = domain.bool("raining");
  private final ActionBuilder taxi = domain.action("taxi").causes(cash.add(-10));
  private final ActionBuilder walk = domain.action("walk").requires(raining.isFalse());
  private final ActionBuilder dine = domain.action("dine").causes(cash.add(-15));
  private final ActionBuilder earn = domain.action("earn").causes(cash.add(1));
  private final Task task = domain.build();

  private final Compound eveningOut =
      compound(
          "evening out",
          method("dinner")
              .then(compound("travel", method("ride").then(taxi), method("stroll").then(walk)))
              .then(dine));

  private Answer plan(Htn htn, int money, boolean rain) {
    return htn.plan(task.initial().mutableCopy().set(cash, money).set(raining, rain));
  }

  private static Plan solved(Answer answer) {
    return ((Answer.Solved) answer).plan();
  }

  @Test
  void takesTheFirstMethodThatWorks() {
    assertThat(solved(plan(Htn.of(task, eveningOut), 25, false))).hasToString("[taxi, dine]");
  }

  @Test
  void backtracksIntoAnEarlierSubtaskWhenALaterOneFails() {
    assertThat(solved(plan(Htn.of(task, eveningOut), 20, false))).hasToString("[walk, dine]");
  }

  @Test
  void saysWhereEachBranchFailed() {
    assertThat(((Answer.Unsolvable) plan(Htn.of(task, eveningOut), 20, true)).reason())
        .isEqualTo("no method of evening out works: dine needs cash >= 15; walk needs not raining");
  }

  @Test
  void recursesUpToALimitWhichProvesNothing() {
    Htn save =
        Htn.of(
            task,
            compound(
                "save",
                method("enough").when(cash.atLeast(5)),
                method("work").then(earn).call("save")));
    assertThat(solved(plan(save.withDepthLimit(6), 0, false)).length()).isEqualTo(5);
    assertThat(((Answer.GaveUp) plan(save.withDepthLimit(5), 0, false)).limit())
        .isEqualTo(Answer.Limit.INCOMPLETE);
  }

  @Test
  void aBranchThatMeetsALimitDoesNotYieldTheFallback() {
    Compound save =
        compound(
            "save",
            method("enough").when(cash.atLeast(80)),
            method("work").then(earn).call("save"));
    Htn htn = Htn.of(task, compound("day", method("thrive").then(save), method("idle").then(walk)));
    assertThat(solved(plan(htn, 0, false)).length()).isEqualTo(80);
    assertThat(plan(htn.withDepthLimit(70), 0, false)).isInstanceOf(Answer.GaveUp.class);
    HtnSearch passing = htn.withDepthLimit(70).newSearch().passingLimits(100, 10_000);
    assertThat(solved(passing.plan(task.initial()))).hasToString("[walk]");
    assertThat(passing.limitsMet()).containsExactly("save nests more than 70 deep");
  }

  @Test
  void recursionThatMakesProgressGoesThousandsDeep() {
    TaskBuilder mint = Task.domain("mint");
    IntFact coins = mint.counter("coins", 0, 9_000);
    ActionBuilder strike = mint.action("strike").causes(coins.add(1));
    Task coining = mint.build();
    Method more = method("more").when(coins.atMost(8_999)).then(strike).call("fill");
    HtnSearch search = Htn.of(coining, compound("fill", more, method("full"))).newSearch();
    assertThat(solved(search.plan(coining.initial())).length()).isEqualTo(9_000);
    assertThat(search.branch().guards(8_999))
        .containsExactly(new Requirement("more", coins.atMost(8_999)));
  }

  @Test
  void aLoopThatChangesNothingFailsButOneThatPilesUpWorkDoesNot() {
    Method idle = method("idle").then(walk);
    Compound spin = compound("spin", method("again").then(walk).call("spin"));
    assertThat(solved(plan(Htn.of(task, compound("day", method("m").then(spin), idle)), 0, false)))
        .hasToString("[walk]");
    Compound pile = compound("pile", method("more").call("pile").then(earn), method("none"));
    Method thrive =
        method("thrive").then(pile).then(compound("rich", method("is").when(cash.atLeast(80))));
    assertThat(plan(Htn.of(task, compound("day", thrive, idle)), 0, false))
        .isInstanceOf(Answer.GaveUp.class);
  }

  @Test
  void aTaskCallsItselfWithAnotherArgument() {
    Parameterised<Integer> repeat =
        compound(
            "earn",
            List.of(0, 1, 2, 3),
            n -> List.of(n == 0 ? method("done") : method("once").then(earn).call("earn", n - 1)));
    assertThat(solved(plan(Htn.of(task, repeat.of(3)), 0, false)))
        .hasToString("[earn, earn, earn]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> repeat.of(4))
        .withMessageContaining("[0, 1, 2, 3]");
  }

  @Test
  void aSelectorTriesTheBestScoreOfTheSimulatedStateFirstAndKeepsItsChoice() {
    Parameterised<String> go =
        compound(
            "go",
            List.of("on foot", "by taxi"),
            way -> List.of(method("m").then(way.equals("on foot") ? walk : taxi)));
    Compound best =
        go.selectHighest(
            "best way", (state, way) -> way.equals("on foot") ? 20.5 : state.get(cash));
    Htn htn = Htn.of(task, compound("day", method("out").then(earn).then(best).then(dine)));
    assertThat(solved(plan(htn, 19, false))).hasToString("[earn, walk, dine]");
    assertThat(solved(plan(htn, 24, false))).hasToString("[earn, taxi, dine]");
    assertThat(solved(plan(htn, 21, false)))
        .as("no cash left to dine")
        .hasToString("[earn, walk, dine]");
    HtnSearch search = htn.newSearch();
    search.plan(task.initial().mutableCopy().set(cash, 24));
    assertThat(search.branch().isFirstChoice()).isTrue();
    search.startAbove(search.branch(), task.initial().mutableCopy().set(cash, 19));
    assertThat(search.resume(Budget.unlimited()).orElseThrow())
        .isInstanceOf(Answer.Unsolvable.class);
  }

  @Test
  void branchingLeftRecursionEnds() {
    Compound loop = compound("loop", method("a").call("loop"), method("b").call("loop"));
    assertThat(plan(Htn.of(task, loop), 0, false)).isInstanceOf(Answer.GaveUp.class);
  }

  @Test
  void aGoapGoalIsASubtaskThatPausesWithTheRest() {
    Cake cake = new Cake();
    ActionBuilder serve = cake.domain.action("serve").requires(cake.cake.isTrue());
    ActionBuilder apologise = cake.domain.action("apologise");
    Task party = cake.build();
    Htn host =
        Htn.of(
            party,
            compound(
                "host",
                method("treat").achieve(cake.cake.isTrue()).then(serve),
                method("make do").then(apologise)));
    HtnSearch search = host.newSearch().start(party.initial());
    Optional<Answer> answer = Optional.empty();
    int slices = 0;
    for (; answer.isEmpty(); slices++) {
      answer = search.resume(Budget.unlimited().withEvaluations(1));
    }
    assertThat(slices).isGreaterThan(8);
    assertThat(answer).contains(host.plan(party.initial()));
    assertThat(solved(answer.get()).steps()).hasSize(8).endsWith(party.action(serve));
    assertThat(solved(answer.get()).findFlaw(party, party.initial())).isEmpty();
    assertThat(solved(host.plan(party.initial().mutableCopy().set(cake.open, false))))
        .hasToString("[apologise]");
  }

  @Test
  void isCheckedWhenItIsBuilt() {
    BoolFact foreign = Task.builder("other").bool("foreign");
    refuses(method("m").call("typo"), "a method calls typo, but no compound task has that name");
    refuses(
        method("m").when(foreign.isTrue()), "the method m uses foreign, a fact of another task");
    refuses(method("m").when(cash.atLeast(101)), "which can never hold");
    refuses(method("m").then(Task.builder("other").action("fly")), "errands has no action fly");
    refuses(method("m").then(compound("root", method("n"))), "root is declared twice");
    assertThatIllegalArgumentException().isThrownBy(() -> compound("empty"));
  }

  private void refuses(Method method, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Htn.of(task, compound("root", method)))
        .withMessageContaining(message);
  }
}
