package dev.replan.maze;

import dev.replan.config.Setting;
import dev.replan.worlds.Simulation.Timing;
import dev.replan.worlds.kit.Gaps;
import dev.replan.worlds.kit.Selection;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The choices that the paper leaves open. Times are seconds.
 *
 * @param reaction the pause after each action
 * @param doorTest the share of a move after which the door must be open
 * @param pushEffect the share of a push after which the doors move
 * @param wake the shortest time between two looks of a waiting agent
 * @param sight the agent sees the doors of the rooms up to so many steps from its own, walls or not
 */
public record MazeRules(
    double move,
    double push,
    double reaction,
    double doorTest,
    double pushEffect,
    double wake,
    Gaps gaps,
    Selection doors,
    int sight) {
  private static final int FULL_SIGHT = Integer.MAX_VALUE;

  public static final MazeRules DEFAULT =
      new MazeRules(1, 0.2, 0.125, 0.5, 1, 0, Gaps.EXPONENTIAL, Selection.INDEPENDENT, FULL_SIGHT);

  private static final double SHORTEST_ACTION = 0.001;

  public static MazeRules read(Setting rules) {
    rules.allowOnly(
        "move", "push", "reaction", "door-test", "push-effect", "wake", "gaps", "doors", "sight");
    return new MazeRules(
        rules.find("move").map(MazeRules::actionTime).orElse(DEFAULT.move),
        rules.find("push").map(MazeRules::actionTime).orElse(DEFAULT.push),
        rules.find("reaction").map(Setting::seconds).orElse(DEFAULT.reaction),
        rules.find("door-test").map(share -> share.number(0, 1)).orElse(DEFAULT.doorTest),
        rules.find("push-effect").map(share -> share.number(0, 1)).orElse(DEFAULT.pushEffect),
        rules.find("wake").map(Setting::seconds).orElse(DEFAULT.wake),
        rules.find("gaps").map(name -> name.choice(Gaps.class)).orElse(DEFAULT.gaps),
        rules.find("doors").map(name -> name.choice(Selection.class)).orElse(DEFAULT.doors),
        rules.find("sight").map(rooms -> (int) rooms.whole(0, 1_000_000)).orElse(FULL_SIGHT));
  }

  /** Writes the rules in the form that {@link #read} takes. */
  Map<String, Object> write() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("move", move);
    values.put("push", push);
    values.put("reaction", reaction);
    values.put("door-test", doorTest);
    values.put("push-effect", pushEffect);
    values.put("wake", wake);
    values.put("gaps", gaps);
    values.put("doors", doors);
    if (sight != FULL_SIGHT) {
      values.put("sight", sight);
    }
    return values;
  }

  public Timing moveTiming() {
    return new Timing(move * doorTest, move, move + reaction);
  }

  public Timing pushTiming() {
    return new Timing(push * pushEffect, push * pushEffect, push + reaction);
  }

  private static double actionTime(Setting time) {
    if (time.seconds() < SHORTEST_ACTION) {
      throw time.error("an action must take at least 1ms");
    }
    return time.seconds();
  }
}
