package dev.replan.maze.internal.clairvoyant;

import dev.replan.maze.MazeRules;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.RouteSearch;
import dev.replan.maze.internal.route.Switch;
import dev.replan.worlds.Simulation.Timing;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prices a route by its arrival, after timing each step so that its door is open. */
final class Timetables implements RouteSearch.Tariff<Timetables.Timetable> {
  /** Keeps rounding from putting an action just before the change that it waits for. */
  private static final double MARGIN = 1e-6;

  /** A route, with when each step starts and when the last one is over. */
  static final class Timetable implements RouteSearch.Priced {
    private final Route route;
    private final double[] starts;
    private final double end;

    Timetable(Route route, double[] starts, double end) {
      this.route = route;
      this.starts = starts;
      this.end = end;
    }

    @Override
    public Route route() {
      return route;
    }

    @Override
    public double cost() {
      return end;
    }

    double start(int step) {
      return starts[step];
    }
  }

  private final Future future;
  private final Timing move;
  private final Timing push;
  private final double timeout;
  private final double perMove;
  private long evaluations;

  /**
   * @param haste how many times its least duration the search expects each further move to take
   */
  Timetables(Future future, MazeRules rules, double timeout, double haste) {
    this.future = future;
    this.move = rules.moveTiming();
    this.push = rules.pushTiming();
    this.timeout = timeout;
    this.perMove = haste * move.ready();
  }

  @Override
  public double perMove() {
    return perMove;
  }

  /** Counts the steps timed, each as often as it was put off. */
  @Override
  public long evaluations() {
    return evaluations;
  }

  /**
   * A step whose door is closed is put off until the door opens. If a push had opened the door,
   * that push is put off until after the closing instead, and the steps since are timed again.
   */
  @Override
  public @Nullable Timetable price(Timetable before, Route longer) {
    List<Route.Step> steps = longer.steps();
    double[] starts = Arrays.copyOf(before.starts, steps.size());
    int at = longer.support() == Route.NONE ? steps.size() - 1 : longer.support();
    while (at < steps.size()) {
      evaluations++;
      starts[at] = Math.max(starts[at], at == 0 ? 0 : end(steps, starts, at - 1));
      double leaving = leaving(steps, starts, at);
      if (leaving + move.effect() > timeout) {
        return null;
      }
      int door = steps.get(at).exit().door();
      double test = leaving + move.test();
      Pushed pushed = lastPush(steps, starts, at);
      double closed = future.lastClosing(door, test);
      double opened = future.lastOpening(door, test);
      boolean pushedOpen = pushed != null && pushed.open();
      boolean openedSince = opened > closed && (pushed == null || opened > pushed.time());
      if (openedSince || (pushed != null && pushedOpen && pushed.time() >= closed)) {
        at++;
      } else if (pushed != null && pushedOpen) {
        at = pushed.step();
        starts[at] += closed - pushed.time() + MARGIN;
      } else {
        starts[at] += future.nextOpening(door, test) - test + MARGIN;
      }
    }
    return new Timetable(longer, starts, end(steps, starts, steps.size() - 1));
  }

  private record Pushed(int step, double time, boolean open) {}

  /** Finds the last push before a step's move that works its door. */
  private @Nullable Pushed lastPush(List<Route.Step> steps, double[] starts, int at) {
    int door = steps.get(at).exit().door();
    for (int step = at; step >= 0; step--) {
      List<Switch> buttons = steps.get(step).buttons();
      for (int i = buttons.size() - 1; i >= 0; i--) {
        if (buttons.get(i).opens(door) || buttons.get(i).closes(door)) {
          double time = afterPushes(starts[step], i) + push.effect();
          return new Pushed(step, time, buttons.get(i).opens(door));
        }
      }
    }
    return null;
  }

  private double end(List<Route.Step> steps, double[] starts, int step) {
    return leaving(steps, starts, step) + move.ready();
  }

  private double leaving(List<Route.Step> steps, double[] starts, int step) {
    return afterPushes(starts[step], steps.get(step).buttons().size());
  }

  /** Adds one push at a time, so as to round exactly as the clock does. */
  private double afterPushes(double start, int pushes) {
    double time = start;
    for (int i = 0; i < pushes; i++) {
      time += push.ready();
    }
    return time;
  }
}
