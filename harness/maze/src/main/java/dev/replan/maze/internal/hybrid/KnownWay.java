package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.Switch;
import dev.replan.maze.layout.MazeTask.Exit;
import dev.replan.planning.Action;
import java.util.ArrayList;
import java.util.List;

/**
 * A way from the agent's room that a search must not overlook: the last one chosen, or a plan.
 *
 * @param fixesPushes whether its pushes stay as they are, since the search might not find them
 */
record KnownWay(List<Route.Step> steps, boolean fixesPushes) {
  static final KnownWay NONE = new KnownWay(List.of(), false);

  /** Reads a plan that starts in a room, as far as the goal. */
  static KnownWay of(List<Action> plan, Atlas atlas, int room) {
    Route route = new Route(atlas, room);
    List<Switch> pushes = new ArrayList<>();
    for (int i = 0; i < plan.size() && atlas.distance(route.room()) > 0; i++) {
      Action action = plan.get(i);
      atlas.buttons(route.room()).stream().filter(b -> b.push() == action).forEach(pushes::add);
      for (Exit exit : atlas.layout().exits(route.room())) {
        if (exit.move() == action) {
          route = route.then(atlas, pushes, exit);
          pushes.clear();
        }
      }
    }
    return new KnownWay(route.steps(), true);
  }

  /** Returns what is left after a move, which is nothing if the move leaves the way. */
  KnownWay after(Action move) {
    return !steps.isEmpty() && steps.get(0).exit().move() == move
        ? new KnownWay(steps.subList(1, steps.size()), fixesPushes)
        : NONE;
  }
}
