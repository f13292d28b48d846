package dev.replan.games.gauntlet;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.ActionRef;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.agent.Role;
import dev.replan.planning.agent.Slot;
import dev.replan.worlds.scene.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The gauntlet's domain. Each slot of the role {@code enemy} is a post in the yard. An action costs
 * the damage that the fighter expects to take during it, so the cheapest plan is the safest.
 */
final class Fighting {
  static final int POSTS = 6;
  static final int MAGAZINE = 4;
  static final int TOUGHEST = 3;
  static final int WIDTH = 16;
  static final int HEIGHT = 9;

  /** Where the fighter starts. The posts are numbered from 1. */
  static final int GATE = 0;

  private static final double SECONDS_A_CELL = 0.25;
  private static final double SECONDS_A_PUNCH = 1.25;
  private static final double SECONDS_A_SHOT = 0.5;
  private static final double SECONDS_TO_TAKE = 0.5;
  private static final double SECONDS_TO_RELOAD = 1;

  private static final TaskBuilder DOMAIN = Task.domain("gauntlet");

  static final IntFact HEALTH = DOMAIN.counter("health", 0, 250);
  static final IntFact AT = DOMAIN.counter("post", GATE, POSTS);
  static final BoolFact GUN = DOMAIN.bool("gun");
  static final IntFact ROUNDS = DOMAIN.counter("rounds", 0, MAGAZINE);
  static final IntFact CLIPS = DOMAIN.counter("clips", 0, 2);

  static final Role<Object> ENEMIES = Role.of(DOMAIN, "enemy", POSTS);
  static final List<Slot<Object>> SLOTS = ENEMIES.slots();
  static final PerTarget<Slot<Object>, IntFact> COLUMN = ENEMIES.counters("column", 0, WIDTH);
  static final PerTarget<Slot<Object>, IntFact> ROW = ENEMIES.counters("row", 0, HEIGHT);

  /** The punches or rounds that fell an enemy. */
  static final PerTarget<Slot<Object>, IntFact> TOUGHNESS =
      ENEMIES.counters("toughness", 1, TOUGHEST);

  /** The damage that an enemy deals each second. */
  static final PerTarget<Slot<Object>, IntFact> THREAT = ENEMIES.counters("threat", 1, 3);

  static final PerTarget<Slot<Object>, BoolFact> ARMED = ENEMIES.bools("armed");
  static final PerTarget<Slot<Object>, BoolFact> DROPPED = DOMAIN.bools("gun dropped by", SLOTS);

  /** How long each action takes, from the state in which it starts. */
  private static final Map<String, ToDoubleFunction<StateView>> DURATIONS = new HashMap<>();

  static final PerTarget<Slot<Object>, ActionBuilder> RUN =
      DOMAIN.actions("run to", SLOTS, Fighting::run);
  static final PerTarget<Slot<Object>, ActionBuilder> PUNCH =
      ENEMIES.actions("punch", Fighting::punch);
  static final PerTarget<Slot<Object>, ActionBuilder> SHOOT =
      ENEMIES.actions("shoot", Fighting::shoot);
  static final PerTarget<Slot<Object>, ActionBuilder> TAKE_GUN =
      DOMAIN.actions(
          "take the gun of",
          SLOTS,
          (take, enemy) ->
              loot(take, enemy)
                  .requires(GUN.isFalse())
                  .causes(GUN.set(true), ROUNDS.set(MAGAZINE)));
  static final PerTarget<Slot<Object>, ActionBuilder> TAKE_CLIP =
      DOMAIN.actions(
          "take the clip of",
          SLOTS,
          (take, enemy) -> loot(take, enemy).requires(GUN.isTrue()).causes(CLIPS.add(1)));
  static final ActionRef RELOAD =
      lasting(DOMAIN.action("reload"), SECONDS_TO_RELOAD, state -> SECONDS_TO_RELOAD)
          .requires(GUN.isTrue(), ROUNDS.atMost(MAGAZINE - 1))
          .causes(CLIPS.add(-1), ROUNDS.set(MAGAZINE));

  static final Task TASK = DOMAIN.goal(ENEMIES.none()).build();

  private Fighting() {}

  static int post(Slot<Object> enemy) {
    return SLOTS.indexOf(enemy) + 1;
  }

  static Point place(int post, StateView state) {
    if (post == GATE) {
      return Point.at(0, HEIGHT / 2.0);
    }
    Slot<Object> enemy = SLOTS.get(post - 1);
    return Point.at(state.get(COLUMN.of(enemy)), state.get(ROW.of(enemy)));
  }

  static double seconds(ActionRef action, StateView state) {
    return Objects.requireNonNull(DURATIONS.get(action.name())).applyAsDouble(state);
  }

  private static void run(ActionBuilder run, Slot<Object> enemy) {
    int post = post(enemy);
    lasting(
            run,
            0,
            state -> SECONDS_A_CELL * place(state.get(AT), state).distanceTo(place(post, state)))
        .requires(AT.isNot(post), enemy.isFilled().or(DROPPED.of(enemy).isTrue()))
        .causes(AT.set(post));
  }

  private static void punch(ActionBuilder punch, Slot<Object> enemy) {
    fell(punch, enemy, SECONDS_A_PUNCH).requires(AT.is(post(enemy)));
  }

  private static void shoot(ActionBuilder shoot, Slot<Object> enemy) {
    fell(shoot, enemy, SECONDS_A_SHOT).requires(GUN.isTrue());
    for (int rounds = 1; rounds <= TOUGHEST; rounds++) {
      shoot.causes(ROUNDS.add(-rounds).when(TOUGHNESS.of(enemy).is(rounds)));
    }
  }

  private static ActionBuilder fell(ActionBuilder attack, Slot<Object> enemy, double secondsAHit) {
    IntFact toughness = TOUGHNESS.of(enemy);
    return lasting(attack, secondsAHit, state -> secondsAHit * state.get(toughness))
        .causes(enemy.usedUp(), DROPPED.of(enemy).set(true).when(ARMED.of(enemy).isTrue()));
  }

  private static ActionBuilder loot(ActionBuilder take, Slot<Object> enemy) {
    return lasting(take, SECONDS_TO_TAKE, state -> SECONDS_TO_TAKE)
        .requires(AT.is(post(enemy)), DROPPED.of(enemy).isTrue())
        .causes(DROPPED.of(enemy).set(false));
  }

  /** Gives an action its duration, of at least {@code least}, and the cost that follows from it. */
  private static ActionBuilder lasting(
      ActionBuilder action, double least, ToDoubleFunction<StateView> seconds) {
    DURATIONS.put(action.name(), seconds);
    Fact[] reads =
        Stream.of(
                List.of(AT),
                SLOTS.stream().map(Slot::filled).toList(),
                COLUMN.all(),
                ROW.all(),
                TOUGHNESS.all(),
                THREAT.all())
            .flatMap(List::stream)
            .toArray(Fact[]::new);
    return action.cost(
        least, state -> Math.max(0, seconds.applyAsDouble(state) * fire(state) - least), reads);
  }

  /** Returns the damage that the fighter takes in a second. */
  private static int fire(StateView state) {
    int damage = 0;
    for (Slot<Object> enemy : SLOTS) {
      damage += state.get(enemy.filled()) ? state.get(THREAT.of(enemy)) : 0;
    }
    return damage;
  }
}
