package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.RandomRecipesTest.cost;
import static dev.replan.planning.search.crafting.RandomRecipesTest.craft;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Planner;
import dev.replan.planning.Sign;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.Update;
import dev.replan.planning.goap.Goap;
import dev.replan.planning.goap.Search;
import dev.replan.planning.goap.internal.ModelPlanner;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.planning.testing.Dijkstra;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CraftingTest {
  private enum Spot {
    CAMP,
    WOODS,
    HILL,
    TOWN
  }

  private enum Held {
    NOTHING,
    AXE,
    PICK
  }

  private final TaskBuilder domain = Task.domain("crafting");
  private final EnumFact<Spot> at = domain.choice("at", Spot.class);
  private final IntFact wood = domain.counter("wood", 0, 10);
  private final IntFact gold = domain.counter("gold", 0, 100_000);

  CraftingTest() {
    for (Spot spot : Spot.values()) {
      domain.action("go " + spot).requires(at.isNot(spot)).causes(at.set(spot)).cost(5);
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 10, 20", "4, 20, 100", "5, 10, 20", "6, 8, 20", "30, 200, 1000"})
  void independentResourcesAreGatheredWithNoStepToSpare(int kinds, int each, int cap) {
    Task task = hut(kinds, each, cap);
    assertThat(cost(task, Goap.forward(task).plan(task.initial()))).isEqualTo(kinds * each + 1);
    for (Planner planner : List.of(new ModelPlanner.Forward(), new GoapPlanner())) {
      Answer answer = planner.prepare(task).solve(task.initial(), Budget.unlimited());
      assertThat(cost(task, answer)).isEqualTo(kinds * each + 1);
    }
  }

  @Test
  void anAnswerSaysWhetherItsPlanIsProvedTheCheapest() {
    assertThat(isProved(Goap.forward(hut(3, 10, 20)), hut(3, 10, 20))).isTrue();
    assertThat(isProved(Goap.forward(hut(3, 10, 20)).withNoise(0.1), hut(3, 10, 20))).isFalse();
    assertThat(isProved(Goap.forward(hut(8, 10, 20)), hut(8, 10, 20))).isFalse();
  }

  @Test
  void aLimitThatIsMetWithAPlanInHandYieldsThePlan() {
    Task task = hut(8, 10, 20);
    assertThat(cost(task, Goap.forward(task).withStateLimit(400).plan(task.initial())))
        .isEqualTo(81);
    Budget few = Budget.unlimited().withEvaluations(700);
    assertThat(cost(task, new ModelPlanner.Forward().prepare(task).solve(task.initial(), few)))
        .isEqualTo(81);
    Search search = Goap.forward(task).newSearch().start(task.initial());
    assertThat(search.bestSoFar()).isEmpty();
    assertThat(search.resume(few)).isEmpty();
    assertThat(search.bestSoFar().orElseThrow().length()).isEqualTo(81);
  }

  @ParameterizedTest
  @CsvSource({"12, true", "13, false"})
  void aStockThatNothingRenewsIsSoonKnownToBeTooSmall(int wanted, boolean isEnough) {
    IntFact planks = domain.counter("planks", 0, 20);
    BoolFact house = domain.bool("house");
    work("saw", Spot.WOODS).causes(wood.add(-1), planks.add(2));
    work("beg", Spot.TOWN).causes(gold.add(1));
    work("build", Spot.CAMP).causes(planks.add(-wanted), gold.add(-50), house.set(true));
    Task task = domain.initially(wood.set(6)).goal(house.isTrue()).build();
    Answer answer = Goap.forward(task).withStateLimit(1_000).plan(task.initial());
    assertThat(answer).isInstanceOf(isEnough ? Answer.Solved.class : Answer.Unsolvable.class);
  }

  @Test
  void aTaskThatOnlySpendsItsStocksIsLeftToAStar() {
    Task task = hutFromDeposits(4, 6);
    Search search = Goap.forward(task).newSearch().start(task.initial());
    Optional<Answer> answer = Optional.empty();
    while (answer.isEmpty()) {
      assertThat(search.bestSoFar()).as("a plan from the beams").isEmpty();
      answer = search.resume(Budget.unlimited().withEvaluations(20));
    }
    assertThat(answer.get().effort().evaluations()).isGreaterThan(1_000);
    assertThat(Dijkstra.cheapest(task, task.initial())).hasValue(cost(task, answer.get()));
  }

  @ParameterizedTest
  @ValueSource(longs = {400, Goap.DEFAULT_STATE_LIMIT})
  void stocksThatOnlyRunDownAreCraftedWhereAStarFallsShort(long stateLimit) {
    Task task = hutFromDeposits(8, 10);
    assertThat(cost(task, Goap.forward(task).withStateLimit(stateLimit).plan(task.initial())))
        .isEqualTo(81);
  }

  @Test
  void aSmallBagMakesForManyTrips() {
    work("chop", Spot.WOODS).causes(wood.add(1));
    work("sell", Spot.TOWN).causes(wood.add(-1), gold.add(2));
    Task task = domain.goal(gold.atLeast(1000).and(at.is(Spot.CAMP))).build();
    assertThat(cost(task, craft(task))).isEqualTo(50 * (10 + 20) + 5);
  }

  @Test
  void aLittleCapitalGrowsByTrade() {
    work("buy", Spot.WOODS).causes(gold.add(-3), wood.add(1));
    work("sell", Spot.TOWN).causes(wood.add(-1), gold.add(5));
    assertNearCheapest(domain.initially(gold.set(7)).goal(gold.atLeast(100)).build());
  }

  @Test
  void anExactAmountIsMetExactly() {
    work("chop", Spot.WOODS).causes(wood.add(3));
    work("sell", Spot.TOWN).causes(wood.add(-2), gold.add(7));
    work("tip", Spot.TOWN).causes(gold.add(-1));
    assertNearCheapest(domain.goal(gold.is(30).and(wood.isNot(0))).build());
  }

  @Test
  void oneToolIsHeldAtATime() {
    EnumFact<Held> held = domain.choice("held", Held.class);
    IntFact stone = domain.counter("stone", 0, 10);
    for (Held tool : Held.values()) {
      work("take " + tool, Spot.CAMP).causes(held.set(tool));
    }
    work("chop", Spot.WOODS).requires(held.is(Held.AXE)).causes(wood.add(1));
    work("dig", Spot.HILL).requires(held.is(Held.PICK)).causes(stone.add(1));
    work("sell", Spot.TOWN).causes(wood.add(-1), stone.add(-2), gold.add(1));
    assertNearCheapest(domain.goal(gold.atLeast(7)).build());
  }

  @Test
  void hungerThatRisesWithWorkIsStilled() {
    IntFact hunger = domain.counter("hunger", 0, 8);
    IntFact berries = domain.counter("berries", 0, 5);
    work("chop", Spot.WOODS).causes(wood.add(1), hunger.add(1));
    work("pick", Spot.HILL).causes(berries.add(1));
    domain.action("eat").causes(berries.add(-1), hunger.addClamped(-4));
    work("sell", Spot.TOWN).causes(wood.add(-1), gold.add(1));
    assertNearCheapest(domain.goal(gold.atLeast(18).and(hunger.atMost(2))).build());
  }

  @Test
  void aFlagThatIsUsedUpIsFetchedAgain() {
    BoolFact log = domain.bool("log");
    work("fell", Spot.WOODS).requires(log.isFalse()).causes(log.set(true));
    work("deliver", Spot.TOWN).requires(log.isTrue()).causes(log.set(false), gold.add(1));
    assertNearCheapest(domain.goal(gold.atLeast(25)).build());
  }

  @Test
  void codeThatTheRecipesDoNotShowIsLeftToTheCompleteSearch() {
    Condition light = Condition.named("light", state -> state.get(wood) < 4, wood);
    work("chop", Spot.WOODS).requires(light).causes(wood.add(1));
    work("sell", Spot.TOWN).causes(wood.add(-1), gold.add(1));
    Task task = domain.goal(gold.atLeast(30)).build();
    assertThat(cost(task, Goap.forward(task).plan(task.initial()))).isEqualTo(60 + 8 * 10);
  }

  @Test
  void derivedFactsAndCodeMayAskForStock() {
    BoolFact rich = domain.derived("rich");
    domain.rule(rich, gold.atLeast(20));
    Condition stocked = Condition.named("stocked", state -> state.get(wood) >= 3, wood);
    work("chop", Spot.WOODS).causes(wood.add(1));
    work("sell", Spot.TOWN).requires(stocked).causes(wood.add(-3), gold.add(2));
    assertNearCheapest(domain.goal(rich.isTrue()).build());
  }

  @Test
  void aShortCutThatWorksOnceIsNotCountedOnTwice() {
    IntFact scrolls = domain.counter("scrolls", 0, 1);
    domain.action("teleport").causes(scrolls.add(-1), at.set(Spot.TOWN));
    work("chop", Spot.WOODS).causes(wood.add(1));
    work("sell", Spot.TOWN).causes(wood.add(-1), gold.add(1));
    assertNearCheapest(domain.initially(scrolls.set(1)).goal(gold.atLeast(30)).build());
  }

  @Test
  void anActionMayBothMoveAndMake() {
    work("chop", Spot.WOODS).causes(wood.add(1));
    work("raft", Spot.HILL).causes(wood.add(-5), gold.add(1), at.set(Spot.TOWN));
    assertNearCheapest(domain.goal(gold.atLeast(6)).build());
  }

  @Test
  void codeForACostIsShownOnlyStatesInWhichItsActionApplies() {
    work("chop", Spot.WOODS).causes(wood.add(1));
    work("sell", Spot.TOWN)
        .causes(wood.add(-5), gold.add(1))
        .cost(1, state -> 10 / (state.get(wood) / 5), wood);
    assertNearCheapest(domain.goal(gold.atLeast(4)).build());
  }

  @Test
  void realQuantitiesMayShareALimit() {
    LinearSum sand = LinearSum.of(domain.quantity("sand", 0));
    LinearSum lime = LinearSum.of(domain.quantity("lime", 0));
    LinearSum glass = LinearSum.of(domain.quantity("glass", 0));
    Condition hasRoom = above(LinearSum.of(6).minus(sand).minus(lime.times(2)));
    work("dig", Spot.WOODS).requires(hasRoom).updates(List.of(add(sand, 0.7)));
    work("cut", Spot.HILL).requires(hasRoom).updates(List.of(add(lime, 0.25)));
    work("melt", Spot.TOWN)
        .requires(above(sand.minus(LinearSum.of(1))), above(lime.minus(LinearSum.of(0.5))))
        .updates(List.of(add(sand, -1), add(lime, -0.5), add(glass, 0.1)));
    assertNearCheapest(domain.goal(above(glass.minus(LinearSum.of(0.45)))).build());
  }

  private static Condition above(LinearSum sum) {
    return NumericCondition.of(sum, Sign.POSITIVE);
  }

  private static Update add(LinearSum single, double amount) {
    return new Update(single.quantity(0), true, LinearSum.of(amount), Condition.always());
  }

  private static void assertNearCheapest(Task task) {
    double least = Dijkstra.cheapest(task, task.initial()).orElseThrow();
    assertThat(cost(task, craft(task))).isBetween(least, 1.15 * least);
  }

  private static boolean isProved(Goap goap, Task task) {
    return ((Answer.Solved) goap.plan(task.initial())).provedCheapest();
  }

  private ActionBuilder work(String name, Spot spot) {
    return domain.action(name).requires(at.is(spot));
  }

  private static Task hutFromDeposits(int kinds, int each) {
    TaskBuilder hut = Task.domain("hut");
    BoolFact built = hut.bool("built");
    ActionBuilder build = hut.action("build").causes(built.set(true));
    for (int i = 0; i < kinds; i++) {
      IntFact deposit = hut.counter("deposit " + i, 0, 20);
      IntFact resource = hut.counter("resource " + i, 0, 20);
      hut.initially(deposit.set(20));
      hut.action("gather " + i).causes(deposit.add(-1), resource.add(1));
      build.causes(resource.add(-each));
    }
    return hut.goal(built.isTrue()).build();
  }

  private static Task hut(int kinds, int each, int cap) {
    TaskBuilder hut = Task.domain("hut");
    BoolFact built = hut.bool("built");
    ActionBuilder build = hut.action("build").causes(built.set(true));
    for (int i = 0; i < kinds; i++) {
      IntFact resource = hut.counter("resource " + i, 0, cap);
      hut.action("gather " + i).causes(resource.add(1));
      build.causes(resource.add(-each));
    }
    return hut.goal(built.isTrue()).build();
  }
}
