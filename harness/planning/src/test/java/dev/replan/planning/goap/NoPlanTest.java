package dev.replan.planning.goap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.testing.Cake;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The fault "silent failure": no plan comes with its cause. */
class NoPlanTest {
  private final TaskBuilder domain = Task.builder("test");
  private final BoolFact coin = domain.bool("coin");
  private final BoolFact bread = domain.bool("bread");

  private String explain(Condition... goal) {
    Task task = domain.goal(goal).build();
    return NoPlan.explain(task, task.initial());
  }

  @ParameterizedTest
  @EnumSource
  void namesTheChainToTheFactThatNothingAchieves(Direction direction) {
    Cake cake = new Cake();
    Task task = cake.build();
    Answer answer = direction.of(task).plan(task.initial().mutableCopy().set(cake.open, false));
    assertThat(((Answer.Unsolvable) answer).reason())
        .isEqualTo(
            "the goal needs cake; bake would achieve that but needs flour; buy flour would"
                + " achieve that but needs shop open, which nothing achieves");
  }

  @Test
  void namesTheConflict() {
    domain.initially(coin.set(true));
    domain.action("buy").requires(coin.isTrue()).causes(coin.set(false), bread.set(true));
    assertThat(explain(bread.isTrue(), coin.isTrue()))
        .isEqualTo(
            "the goal needs bread and coin, which conflict: they never hold together"
                + " (buy achieves bread but undoes coin)");
  }

  @Test
  void namesAConflictInAPrecondition() {
    BoolFact feast = domain.bool("feast");
    domain.initially(coin.set(true));
    domain.action("buy").requires(coin.isTrue()).causes(coin.set(false), bread.set(true));
    domain.action("invite").requires(coin.isTrue(), bread.isTrue()).causes(feast.set(true));
    assertThat(explain(feast.isTrue()))
        .contains("invite would achieve that but needs coin and bread");
  }

  @Test
  void namesACounterThatFallsShort() {
    IntFact gold = domain.counter("gold", 0, 9);
    domain.action("beg").requires(gold.atMost(2)).causes(gold.add(1));
    assertThat(explain(gold.atLeast(5)))
        .isEqualTo("the goal needs gold >= 5, which no sequence of actions reaches (gold is 0)");
  }

  @Test
  void namesAProceduralCondition() {
    domain
        .action("bake")
        .requires(Condition.external("power", () -> false))
        .causes(bread.set(true));
    assertThat(explain(bread.isTrue())).endsWith("power, which is false in every reachable state");
  }

  @Test
  void followsRulesAndAlternatives() {
    BoolFact happy = domain.derived("happy");
    domain.rule(happy, coin.isTrue().or(bread.isTrue()));
    assertThat(explain(happy.isTrue()))
        .isEqualTo(
            "the goal needs happy; its rule needs coin or bread; one way needs coin, which nothing"
                + " achieves");
  }

  @Test
  void endsAtACircle() {
    domain.action("buy").requires(coin.isTrue()).causes(bread.set(true));
    domain.action("sell").requires(bread.isTrue()).causes(coin.set(true));
    assertThat(explain(bread.isTrue())).endsWith("needs something that is missing already");
  }

  @Test
  void namesAContradictoryGoal() {
    domain.action("find").causes(coin.set(true));
    assertThat(explain(coin.isTrue(), coin.isFalse())).endsWith("not coin, which can never hold");
  }

  @Test
  void shortensALongChain() {
    List<BoolFact> rooms = domain.bools("at", IntStream.range(0, 30).boxed().toList()).all();
    for (int i = 1; i < rooms.size(); i++) {
      domain.action("go " + i).requires(rooms.get(i - 1).isTrue()).causes(rooms.get(i).set(true));
    }
    assertThat(explain(rooms.get(29).isTrue()))
        .contains("(22 more links)")
        .endsWith("needs at 0, which nothing achieves");
  }

  @Test
  void saysOnlyThatAllWasSearchedWhenThereIsTooMuchToLookAt() {
    IntFact steps = domain.counter("steps", 0, 100_000);
    domain.action("stride").causes(steps.add(2));
    assertThat(explain(steps.is(7))).isEqualTo("every reachable state was searched");
  }

  @Test
  void makesUpNoCauseForATaskWithAPlan() {
    domain.action("find").causes(coin.set(true));
    assertThatIllegalArgumentException().isThrownBy(() -> explain(coin.isTrue()));
  }
}
