package dev.replan.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.testing.Cake;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The task model. */
class TaskTest {
  private final TaskBuilder builder = Task.builder("test");
  private final BoolFact flag = builder.bool("flag");
  private final IntFact count = builder.counter("count", -2, 3);

  private State after(ActionBuilder action) {
    Task task = builder.build();
    return task.apply(task.action(action), task.initial());
  }

  @Test
  void aTaskWithOtherActionsNumbersCopiesOfThemAndRefusesStrangers() {
    ActionBuilder raise = builder.action("raise").requires(flag.is(true)).causes(count.add(1));
    Task task = builder.build();
    Task wider = task.withActions(List.of(Action.causing(flag.set(true)), task.action(raise)));
    State end =
        wider.apply(wider.actions().get(1), wider.apply(wider.actions().get(0), wider.initial()));
    Action stranger = Action.causing(Task.builder("other").bool("flag").set(true));

    assertThat(wider.actions()).map(Action::index).containsExactly(0, 1);
    assertThat(task.action(raise).index()).isZero();
    assertThat(end.get(count)).isEqualTo(task.initial().get(count) + 1);
    assertThatIllegalArgumentException().isThrownBy(() -> task.withActions(List.of(stranger)));
  }

  @Test
  void factsOfAnyWidthKeepTheirValuesApart() {
    SplittableRandom random = new SplittableRandom(1);
    builder.counter("widest", Integer.MIN_VALUE, Integer.MAX_VALUE);
    builder.choice("day", DayOfWeek.class);
    for (int i = 0; i < 100; i++) {
      int min = random.nextInt(-1000, 1000);
      builder.counter("n" + i, min, min + random.nextInt(1 << random.nextInt(30)));
    }
    Task task = builder.build();
    MutableState state = task.initial().mutableCopy();
    int[] expected = task.facts().stream().mapToInt(Fact::min).toArray();
    for (int i = 0; i < 5_000; i++) {
      Fact fact = task.facts().get(random.nextInt(expected.length));
      expected[fact.index()] = (int) random.nextLong(fact.min(), fact.max() + 1L);
      state.setValue(fact, expected[fact.index()]);
    }
    assertThat(task.facts().stream().mapToInt(state::value).toArray()).isEqualTo(expected);
    assertThat(state.sameAs(state.snapshot())).isTrue();
    assertThat(state.sameAs(task.initial())).isFalse();
  }

  @Test
  void negationAndContradictionAgreeWithTryingEveryValue() {
    Task task = builder.build();
    List<State> states =
        IntStream.rangeClosed(-2, 3)
            .mapToObj(value -> task.initial().mutableCopy().set(count, value).snapshot())
            .toList();
    SplittableRandom random = new SplittableRandom(2);
    for (int trial = 0; trial < 2_000; trial++) {
      List<Condition> tests = new ArrayList<>();
      for (int i = random.nextInt(1, 6); i > 0; i--) {
        Comparison.Relation relation = Comparison.Relation.values()[random.nextInt(4)];
        tests.add(new Comparison(count, relation, random.nextInt(-3, 5)));
      }
      Condition all = Condition.all(tests);
      assertThat(all.isContradictory())
          .as("%s", all)
          .isEqualTo(states.stream().noneMatch(all::holds));
      assertThat(states).allMatch(state -> all.negate().holds(state) != all.holds(state));
    }
  }

  @Test
  void addingStaysInBoundsAndClampingStopsAtThem() {
    ActionBuilder spend = builder.action("spend").causes(count.add(-1));
    ActionBuilder flood = builder.action("flood").causes(count.addClamped(Integer.MAX_VALUE));
    Task task = builder.build();
    assertThat(task.action(spend).precondition()).hasToString("count >= -1");
    assertThat(after(flood).get(count)).isEqualTo(3);
  }

  @Test
  void effectsReadTheOldStateAndTrueBeatsFalse() {
    ActionBuilder action =
        builder
            .action("a")
            .causes(flag.set(true), flag.set(false), count.set(3).when(flag.isTrue()));
    assertThat(after(action).get(flag)).isTrue();
    assertThat(after(action).get(count)).isEqualTo(-2);
  }

  @Test
  void rulesRunInStrataAndMayNotNegateThemselves() {
    BoolFact lit = builder.derived("lit");
    BoolFact dark = builder.derived("dark");
    builder.rule(dark, lit.isFalse()).rule(lit, flag.isTrue());
    ActionBuilder press = builder.action("press").causes(flag.set(true));
    assertThat(builder.build().initial().get(dark)).isTrue();
    assertThat(after(press).get(dark)).isFalse();
    builder.rule(lit, dark.isTrue());
    assertThatIllegalArgumentException()
        .isThrownBy(builder::build)
        .withMessageContaining("negation");
  }

  @Test
  void aDerivedFactWithoutARuleIsFalse() {
    BoolFact orphan = builder.derived("orphan");
    Task task = builder.build();
    MutableState state = task.initial().mutableCopy().set(orphan, true);
    task.derive(state);
    assertThat(state.get(orphan)).isFalse();
  }

  @Test
  void aPlanNamesItsFirstFlaw() {
    Cake cake = new Cake();
    Task task = cake.build();
    Action shop = task.action(cake.go.of(Cake.Place.SHOP));
    assertThat(new Plan(List.of(shop, shop)).findFlaw(task, task.initial()))
        .contains("step 2 (go to SHOP) needs at != SHOP");
    assertThat(new Plan(List.of(shop)).findFlaw(task, task.initial()))
        .contains("the goal still needs cake");
    assertThat(new Plan(List.of(shop)).findFlaw(new Cake().build(), task.initial()))
        .contains("step 1 (go to SHOP) is not an action of cake");
  }

  @Test
  void aDomainRefusesSlipsThatAGeneratedTaskMayHave() {
    builder.action("a").requires(flag.isTrue(), flag.isFalse());
    assertThat(builder.build().actions()).hasSize(1);
    refuses(c -> c.bake.requires(c.flour.isFalse()), "bake can never apply");
    refuses(c -> c.bake.requires(c.eggs.atMost(1)), "bake can never apply");
    refuses(c -> c.buyEgg.causes(c.eggs.add(7)), "buy egg can never apply");
    refuses(
        c -> c.bake.causes(c.flour.set(true)), "bake causes both flour := false and flour := true");
  }

  @Test
  void everyBuilderRefusesWhatHasNoMeaning() {
    refuses(c -> c.bake.requires(flag.isTrue()), "bake uses flag, a fact of another task");
    refuses(c -> c.bake.cost(1, state -> 0, flag), "bake uses flag, a fact of another task");
    refuses(c -> c.bake.cost(-1), "the cost of bake must be finite and not negative");
    refuses(c -> c.domain.bool("flour"), "the fact flour is declared twice");
    refuses(c -> c.domain.bools("seen", List.of(1, 1)), "the fact seen 1 is declared twice");
    refuses(c -> c.domain.bools("seen", List.of(1)).of(2), "2 is not among the targets [1]");
    refuses(c -> c.domain.action("bake"), "the action bake is declared twice");
    refuses(c -> c.eggs.set(7), "eggs ranges from 0 to 6 and cannot be 7");
  }

  private static void refuses(Consumer<Cake> slip, String message) {
    Cake cake = new Cake();
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> {
              slip.accept(cake);
              cake.build();
            })
        .withMessageContaining(message);
  }
}
