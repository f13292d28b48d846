package dev.replan.maze;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.worlds.Simulation.Timing;
import dev.replan.worlds.kit.Gaps;
import dev.replan.worlds.kit.Selection;

/**
 * The choices that the paper leaves open. Times are seconds.
 *
 * @param reaction the pause after each action
 * @param doorTest the share of a move after which the door must be open
 * @param pushEffect the share of a push after which the doors move
 * @param wake the shortest time between two looks of a waiting agent
 */
public record MazeRules(
    double move,
    double push,
    double reaction,
    double doorTest,
    double pushEffect,
    double wake,
    Gaps gaps,
    Selection doors) {

  public static final MazeRules DEFAULT =
      new MazeRules(1, 0.2, 0.125, 0.5, 1, 0, Gaps.EXPONENTIAL, Selection.INDEPENDENT);

  private static final double SHORTEST_ACTION = 0.001;

  public static MazeRules read(Setting rules) {
    rules.allowOnly(
        "move", "push", "reaction", "door-test", "push-effect", "wake", "gaps", "doors");
    return new MazeRules(
        rules.find("move").map(MazeRules::actionTime).orElse(DEFAULT.move),
        rules.find("push").map(MazeRules::actionTime).orElse(DEFAULT.push),
        rules.find("reaction").map(Setting::seconds).orElse(DEFAULT.reaction),
        rules.find("door-test").map(share -> share.number(0, 1)).orElse(DEFAULT.doorTest),
        rules.find("push-effect").map(share -> share.number(0, 1)).orElse(DEFAULT.pushEffect),
        rules.find("wake").map(Setting::seconds).orElse(DEFAULT.wake),
        rules.find("gaps").map(name -> name.choice(Gaps.class)).orElse(DEFAULT.gaps),
        rules.find("doors").map(name -> name.choice(Selection.class)).orElse(DEFAULT.doors));
  }

  /** Writes every rule in the form that {@link #read} takes. */
  String write() {
    return "{move: %s, push: %s, reaction: %s, door-test: %s, push-effect: %s, wake: %s, gaps: %s, doors: %s}"
        .formatted(
            Quantities.plain(move),
            Quantities.plain(push),
            Quantities.plain(reaction),
            Quantities.plain(doorTest),
            Quantities.plain(pushEffect),
            Quantities.plain(wake),
            Names.of(gaps),
            Names.of(doors));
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
