package dev.replan.games.gauntlet;

import static dev.replan.games.gauntlet.Fighting.CLIPS;
import static dev.replan.games.gauntlet.Fighting.HEALTH;
import static dev.replan.games.gauntlet.Fighting.ROUNDS;
import static dev.replan.games.gauntlet.Fighting.SLOTS;

import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.agent.Slot;
import dev.replan.worlds.kit.DomainKind;
import dev.replan.worlds.kit.DomainRules;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.scene.Point;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes fights from {@code gauntlet:} entries. Nothing checks that a fight can be won. */
public final class GauntletKind extends DomainKind {
  static final String NAME = "gauntlet";

  private static final int LEAST_GAP = 3;

  public GauntletKind() {
    super(NAME, "enemies", "health", "rounds");
  }

  @Override
  public Map<String, String> presets() {
    return Map.of(NAME, TextFiles.resource(getClass(), NAME + ".yaml"));
  }

  @Override
  protected DomainRules describe(Setting given, Draws draws) {
    MutableState start = drawYard(draws);
    SLOTS
        .subList(0, whole(given, "enemies", 1, Fighting.POSTS).orElse(5))
        .forEach(enemy -> start.set(enemy.filled(), true));
    start.set(HEALTH, whole(given, "health", 1, HEALTH.max()).orElse(80));
    start.set(ROUNDS, whole(given, "rounds", 0, ROUNDS.max()).orElse(0));
    start.set(Fighting.GUN, start.get(ROUNDS) > 0);

    DomainRules rules =
        DomainRules.of(Fighting.TASK.withInitial(start))
            .every(1, SLOTS.stream().map(enemy -> attack(enemy, start)).toArray(Effect[]::new))
            .loseIf(HEALTH.is(0), 0)
            .hinders(ROUNDS.atLeast(1), ROUNDS.set(0))
            .helps(Condition.always(), CLIPS.add(1))
            .measure("health", "health left at the end", state -> state.get(HEALTH))
            .measure("standing", "enemies left at the end", GauntletKind::standing)
            .baseline("fighter-reactive")
            .scene(GauntletScene.draw(start));
    for (Slot<Object> enemy : SLOTS) {
      rules.hinders(enemy.isFilled().negate(), enemy.filled().set(true));
      rules.helps(enemy.isFilled(), enemy.usedUp());
    }
    for (Action action : Fighting.TASK.actions()) {
      rules.takes(action, state -> Fighting.seconds(action, state));
    }
    return rules;
  }

  /** Every post has its kind of enemy, also one that is empty at first. */
  private static MutableState drawYard(Draws draws) {
    MutableState yard = Fighting.TASK.initial().mutableCopy();
    for (Slot<Object> enemy : SLOTS) {
      do {
        yard.set(Fighting.COLUMN.of(enemy), draws.nextInt(Fighting.WIDTH + 1));
        yard.set(Fighting.ROW.of(enemy), draws.nextInt(Fighting.HEIGHT + 1));
      } while (isCrowded(Fighting.post(enemy), yard));
      boolean armed = draws.nextInt(2) == 0;
      yard.set(Fighting.ARMED.of(enemy), armed);
      yard.set(Fighting.THREAT.of(enemy), (armed ? 2 : 1) + draws.nextInt(2));
      yard.set(Fighting.TOUGHNESS.of(enemy), 1 + draws.nextInt(Fighting.TOUGHEST));
    }
    return yard;
  }

  private static boolean isCrowded(int post, StateView yard) {
    Point place = Fighting.place(post, yard);
    return IntStream.range(Fighting.GATE, post)
        .anyMatch(other -> place.distanceTo(Fighting.place(other, yard)) < LEAST_GAP);
  }

  private static Effect attack(Slot<Object> enemy, StateView yard) {
    return HEALTH.addClamped(-yard.get(Fighting.THREAT.of(enemy))).when(enemy.isFilled());
  }

  private static long standing(StateView state) {
    return SLOTS.stream().filter(enemy -> state.get(enemy.filled())).count();
  }
}
