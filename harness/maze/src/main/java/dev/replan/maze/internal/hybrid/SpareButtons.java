package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeTask;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.Switch;
import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import java.util.List;

/** Picks buttons that a route does not need, but that leave other ways open beside it. */
final class SpareButtons {
  private static final int ROOMS_AHEAD = 6;

  /** What a door that leads away from the goal is worth, beside one that leads toward it. */
  private static final double BACKWARD = 0.5;

  /** The doors that a push must gain, on balance, to be worth its time. */
  private static final double LEAST_GAIN = 0.3;

  private final Atlas atlas;
  private final StateView doors;
  private final double lasting;

  /**
   * @param lasting the chance that interference leaves a door alone for the time of one step
   */
  SpareButtons(Atlas atlas, StateView doors, double lasting) {
    this.atlas = atlas;
    this.doors = doors;
    this.lasting = lasting;
  }

  /** Returns the pushes worth making in the room where the steps begin. */
  List<Action> before(List<Route.Step> steps, int room) {
    return atlas.buttons(room).stream()
        .filter(button -> !steps.get(0).buttons().contains(button))
        .filter(button -> steps.stream().noneMatch(step -> shuts(button, step.exit().door())))
        .filter(button -> gain(button, steps) > LEAST_GAIN)
        .map(Switch::push)
        .toList();
  }

  private double gain(Switch button, List<Route.Step> steps) {
    double gain = 0;
    double weight = 1;
    int room = button.room();
    for (Route.Step step : steps.subList(0, Math.min(ROOMS_AHEAD, steps.size()))) {
      for (MazeTask.Exit exit : atlas.layout().exits(room)) {
        if (exit.door() != step.exit().door()) {
          boolean onward = atlas.distance(exit.room()) < atlas.distance(room);
          int change = shuts(button, exit.door()) ? -1 : frees(button, exit.door()) ? 1 : 0;
          gain += weight * change * (onward ? 1 : BACKWARD);
        }
      }
      room = step.exit().room();
      weight *= lasting;
    }
    return gain;
  }

  private boolean shuts(Switch button, int door) {
    return button.closes(door) && doors.get(atlas.layout().open(door));
  }

  private boolean frees(Switch button, int door) {
    return button.opens(door) && !doors.get(atlas.layout().open(door));
  }
}
