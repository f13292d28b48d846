package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeTask;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.Thought;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The hybrid in a maze: in each room it finds the most promising route and takes its first step.
 */
public final class Wayfinder implements Outlook {
  /** While it waits, changes in other rooms make it think again only after so many moves' time. */
  private static final double SHORTEST_NAP = 2;

  /** Calm is evidence too, so it thinks again when the episode is older by this share. */
  private static final double LONGEST_NAP = 0.25;

  /** A world is calm if a door closes less often than this during a straight walk to the goal. */
  private static final double CALM = 0.3;

  private final Episode episode;
  private final MazeWorld world;
  private final MazeTask layout;
  private final Atlas atlas;
  private final DoorRates rates;
  private final Deque<Action> pending = new ArrayDeque<>();
  private int room;
  private List<Action> incumbent = List.of();
  private int exitsWhenAsked;
  private double soonest;
  private double latest;

  public Wayfinder(Episode episode, MazeWorld world) {
    this.episode = episode;
    this.world = world;
    this.layout = world.layout();
    this.atlas = new Atlas(layout);
    this.rates = new DoorRates(layout);
    this.room = layout.maze().start();
  }

  @Override
  public void observe(Span span) {
    Action action = span.action();
    int lastRoom = room;
    State expected = span.before();
    if (action != null && span.worked()) {
      expected = layout.task().apply(action, expected);
      if (layout.isMove(action)) {
        room = layout.destination(action);
        boolean planned = !incumbent.isEmpty() && incumbent.contains(action);
        incumbent =
            planned
                ? incumbent.subList(incumbent.indexOf(action) + 1, incumbent.size())
                : List.of();
        pending.clear();
        soonest = 0;
      }
    }
    // A door that has just come into sight may have been as it is for long.
    IntPredicate watched =
        door -> world.sight().sees(lastRoom, door) && world.sight().sees(room, door);
    rates.observe(expected, span.after(), watched, span.seconds());
  }

  @Override
  public Advice advise() {
    Action next = pending.poll();
    if (next != null && next.isApplicable(episode.state())) {
      return new Advice.Act(next);
    }
    if (openExits() == 0 && layout.pushes(room).isEmpty()) {
      return new Advice.Wait(Double.POSITIVE_INFINITY);
    }
    if (episode.now() < soonest && (openExits() & ~exitsWhenAsked) == 0) {
      exitsWhenAsked = openExits();
      return new Advice.Wait(latest);
    }
    soonest = 0;
    return decide();
  }

  private Advice decide() {
    exitsWhenAsked = openExits();
    State doors = episode.state().snapshot();
    var tariff =
        new RiskTariff(atlas, world.rules(), doors, rates, episode.timeout() - episode.now());
    RouteChoice choice = new RouteChoice(atlas, tariff, doors, room);
    Thought thought = episode.think(() -> choice.search(incumbent));
    if (!episode.await(thought, true)) {
      return new Advice.Wait(0);
    }
    if (!choice.isSelfReliant() && couldPlanLast()) {
      Thought planned = episode.think(world.task(), doors, true);
      if (!episode.await(planned, true)) {
        return new Advice.Wait(0);
      }
      if (planned.answer() instanceof Answer.Solved solved) {
        thought = episode.think(() -> choice.offer(solved.plan().steps()));
        if (!episode.await(thought, true)) {
          return new Advice.Wait(0);
        }
      }
    }
    incumbent = choice.route().actions();
    if (choice.canLeave() && thought.answer() instanceof Answer.Solved solved) {
      episode.planAdopted(solved.plan().steps());
      for (Action step : solved.plan().steps()) {
        pending.add(step);
        if (layout.isMove(step)) {
          break;
        }
      }
    } else {
      soonest = episode.now() + SHORTEST_NAP * world.rules().moveTiming().ready();
      latest = soonest + LONGEST_NAP * episode.now();
    }
    return new Advice.Wait(0);
  }

  /** The planner finds ways that the route search misses, but they are long and need calm. */
  private boolean couldPlanLast() {
    return rates.closing() * world.rules().moveTiming().ready() * atlas.distance(room) < CALM;
  }

  /** Returns a bit for each open door of the agent's room. */
  private int openExits() {
    int open = 0;
    for (MazeTask.Exit exit : layout.exits(room)) {
      open = 2 * open + (episode.state().get(layout.open(exit.door())) ? 1 : 0);
    }
    return open;
  }
}
