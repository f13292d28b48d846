package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeTask;
import dev.replan.maze.internal.hybrid.RiskTariff.Forecast;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.RouteSearch;
import dev.replan.maze.internal.route.Switch;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import java.util.ArrayList;
import java.util.List;

/**
 * One decision: the best route so far from the agent's room, as searches and plans are offered.
 * Each offer's answer is that route, with the effort that the offer took.
 */
final class RouteChoice {
  private static final int ROUTES_PER_ROOM = 8;
  private static final long MOST_EVALUATIONS = 5000;

  private final Atlas atlas;
  private final RiskTariff tariff;
  private final State doors;
  private final Forecast start;
  private Forecast best;
  private long charged;

  RouteChoice(Atlas atlas, RiskTariff tariff, State doors, int room) {
    this.atlas = atlas;
    this.tariff = tariff;
    this.doors = doors;
    this.start = new Forecast(new Route(atlas, room), 0, 0, false, null);
    this.best = start;
  }

  /** Searches for a route, and weighs it against what is left of the last one. */
  Answer search(List<Action> incumbent) {
    best = new RouteSearch<>(atlas, tariff, ROUTES_PER_ROOM).run(start, MOST_EVALUATIONS);
    return offer(incumbent);
  }

  /** Takes a plan that starts in the agent's room, if it is cheaper than the best route. */
  Answer offer(List<Action> plan) {
    Forecast other = price(plan);
    boolean moves = other.route().length() > 0;
    if (moves && tariff.costToGoal(other) < tariff.costToGoal(best)) {
      best = other;
    }
    List<Action> actions = new ArrayList<>();
    long evaluations = tariff.evaluations() - charged;
    charged = tariff.evaluations();
    if (canLeave()) {
      int room = start.route().room();
      actions.addAll(
          new SpareButtons(atlas, doors, tariff.lasting()).before(best.route().steps(), room));
      evaluations += atlas.buttons(room).size();
    }
    actions.addAll(best.route().actions());
    Effort effort = new Effort(evaluations, 0);
    return actions.isEmpty()
        ? new Answer.GaveUp(Answer.Limit.INCOMPLETE, effort)
        : new Answer.Solved(new Plan(actions), effort);
  }

  Route route() {
    return best.route();
  }

  /** Says whether the best route gets to the goal with no help from interference. */
  boolean isSelfReliant() {
    return !best.waits() && atlas.distance(best.route().room()) == 0;
  }

  /** Says whether the route's first door is open, or will be after the pushes in this room. */
  boolean canLeave() {
    if (best.route().length() == 0) {
      return false;
    }
    Route.Step first = best.route().steps().get(0);
    int door = first.exit().door();
    boolean open = doors.get(atlas.layout().open(door));
    for (Switch button : first.buttons()) {
      open = button.opens(door) || (open && !button.closes(door));
    }
    return open;
  }

  private Forecast price(List<Action> plan) {
    Forecast forecast = start;
    List<Switch> pushes = new ArrayList<>();
    for (Action action : plan) {
      int room = forecast.route().room();
      atlas.buttons(room).stream().filter(button -> button.push() == action).forEach(pushes::add);
      for (MazeTask.Exit exit : atlas.layout().exits(room)) {
        if (exit.move() == action) {
          forecast = tariff.price(forecast, forecast.route().then(atlas, pushes, exit));
          pushes.clear();
        }
      }
    }
    return forecast;
  }
}
