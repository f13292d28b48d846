package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.pddl.write.GroundPddl.Costs;
import dev.replan.pddl.write.NotExpressibleException;
import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Comparison.Relation;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.time.DayOfWeek;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WriterTest {
  private record Pair(State original, State copy) {}

  /** The two tasks must match step for step in every reachable state, from any start. */
  @Test
  void writeThenReadGivesTheSameTask() {
    int states = 0;
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Task task = randomTask(random, seed % 2 == 0);
      GroundPddl pddl = GroundPddl.of(task, Costs.KEEP);
      Action jump = task.actions().get(0);
      for (State start : List.of(task.initial(), task.apply(jump, task.initial()))) {
        GroundPddl.Texts texts = pddl.from(start);
        LiftedTask lifted = Pddl.read(texts.domain(), texts.problem());
        assertThat(lifted.warnings()).isEmpty();
        assertThat(lifted.init()).isNotEmpty();
        states += compare(task, start, Pddl.ground(lifted).task(), pddl);
      }
    }
    assertThat(states).isGreaterThan(5000);
  }

  private static int compare(Task task, State start, Task copy, GroundPddl pddl) {
    Map<Action, Action> copies = new HashMap<>();
    Pddl.actionsByStep(copy)
        .forEach(
            (step, action) ->
                pddl.plan(List.of(step)).steps().forEach(own -> copies.put(own, action)));
    Deque<Pair> open = new ArrayDeque<>(List.of(new Pair(start, copy.initial())));
    Set<Pair> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      Pair pair = open.remove();
      assertThat(copy.goal().holds(pair.copy)).isEqualTo(task.goal().holds(pair.original));
      for (Action action : task.actions()) {
        Action twin = copies.get(action);
        if (twin != null) {
          assertThat(twin.isApplicable(pair.copy)).isEqualTo(action.isApplicable(pair.original));
          assertThat(twin.baseCost()).isEqualTo(action.baseCost());
        }
        if (action.isApplicable(pair.original)) {
          State next = twin == null ? pair.copy : copy.apply(twin, pair.copy);
          Pair after = new Pair(task.apply(action, pair.original), next);
          if (seen.add(after)) {
            open.add(after);
          }
        }
      }
    }
    return seen.size();
  }

  private static Task randomTask(Random random, boolean conditional) {
    TaskBuilder builder = Task.builder("Random task");
    List<Fact> facts =
        List.of(
            builder.bool("at"),
            builder.bool("Is At"),
            builder.bool("not so"),
            builder.choice("day", DayOfWeek.class),
            builder.counter("coins", -2, 3));
    List<Fact> readable = new ArrayList<>(facts);
    if (conditional) {
      BoolFact derived = builder.derived("and");
      builder.rule(derived, condition(facts, random).and(condition(facts, random)));
      readable.add(derived);
    }
    facts.forEach(fact -> builder.initially(assignment(fact, random)));
    for (int i = 0; i < 6; i++) {
      ActionBuilder action = builder.action("x".repeat(120) + i).cost(random.nextInt(3));
      action.requires(condition(readable, random));
      for (int count = random.nextInt(5); count > 0; count--) {
        Fact fact = facts.get(random.nextInt(facts.size()));
        Effect effect = assignment(fact, random);
        if (fact instanceof IntFact counter && random.nextInt(3) > 0) {
          int amount = random.nextInt(5) - 2;
          effect = random.nextBoolean() ? counter.add(amount) : counter.addClamped(amount);
        }
        boolean guarded = conditional && random.nextBoolean();
        action.causes(guarded ? effect.when(condition(readable, random)) : effect);
      }
    }
    return builder.goal(condition(readable, random), condition(readable, random)).build();
  }

  private static Effect assignment(Fact fact, Random random) {
    return new Effect(fact, Effect.Kind.SET, value(fact, random), Condition.always());
  }

  private static Condition condition(List<Fact> facts, Random random) {
    Fact fact = facts.get(random.nextInt(facts.size()));
    Relation relation = Relation.values()[fact instanceof BoolFact ? 0 : random.nextInt(4)];
    Condition test = new Comparison(fact, relation, value(fact, random));
    return switch (random.nextInt(12)) {
      case 0 -> Condition.always();
      case 1 -> Condition.never();
      case 2, 3, 4 -> test.or(condition(facts, random));
      default -> test;
    };
  }

  private static int value(Fact fact, Random random) {
    return random.nextInt(fact.min(), fact.max() + 1);
  }

  @Test
  void keepsToStripsWhereItCan() {
    TaskBuilder builder = Task.builder("Lamp");
    BoolFact lit = builder.bool("lit");
    builder.action("Switch_On hall").requires(lit.isFalse()).causes(lit.set(true)).cost(0.25);
    Task task = builder.goal(lit.isTrue()).build();

    GroundPddl plain = GroundPddl.of(task, Costs.OMIT);
    assertThat(plain.requirements()).containsExactly(":strips");
    assertThat(plain.from(task.initial()).domain())
        .contains("(:action switch-on-hall", ":precondition (and (no-lit))");
    assertThat(plain.plan(List.of(PlanStep.of("SWITCH_ON_HALL"))).steps())
        .isEqualTo(task.actions());
    assertThatThrownBy(() -> plain.plan(List.of(PlanStep.of("fly"))))
        .hasMessage("step 1, '(fly)', is not an action");
    assertThat(GroundPddl.of(task, Costs.KEEP).from(task.initial()).domain())
        .contains("(increase (total-cost) 25)");
  }

  @Test
  void refusesByNameWhatPddlCannotSay() {
    TaskBuilder builder = Task.builder("game");
    BoolFact done = builder.bool("done");
    ActionBuilder shoot = builder.action("shoot").causes(done.set(true)).cost(1, state -> 2);
    assertThatThrownBy(() -> GroundPddl.of(builder.build(), Costs.KEEP))
        .isInstanceOf(NotExpressibleException.class)
        .hasMessageContaining("state-dependent cost of 'shoot'");
    shoot.cost(1).requires(Condition.named("in sight", state -> true));
    assertThatThrownBy(() -> GroundPddl.of(builder.build(), Costs.KEEP))
        .hasMessageContaining("procedural condition 'in sight' of 'shoot'");
  }
}
