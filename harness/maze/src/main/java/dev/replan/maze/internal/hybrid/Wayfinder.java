package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeTask;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Thought;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The hybrid in a maze: in each room it finds the most promising route and takes its first step.
 */
final class Wayfinder {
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
  private final MutableState lastSeen;
  private double lastLook;
  private int lastRoom;
  private int room;
  private List<Action> incumbent = List.of();

  Wayfinder(Episode episode, MazeWorld world) {
    this.episode = episode;
    this.world = world;
    this.layout = world.layout();
    this.atlas = new Atlas(layout);
    this.rates = new DoorRates(layout);
    this.lastSeen = episode.state().mutableCopy();
    this.room = layout.maze().start();
    this.lastRoom = room;
  }

  void run() {
    while (!episode.isOver()) {
      Action reflex = episode.reflex();
      if (reflex != null) {
        incumbent = List.of();
        perform(reflex);
      } else if (openExits() == 0 && layout.pushes(room).isEmpty()) {
        awaitChange(Double.POSITIVE_INFINITY);
      } else {
        decide();
      }
    }
  }

  private void decide() {
    int exitsWhenAsked = openExits();
    State doors = episode.state().snapshot();
    var tariff =
        new RiskTariff(atlas, world.rules(), doors, rates, episode.timeout() - episode.now());
    RouteChoice choice = new RouteChoice(atlas, tariff, doors, room);
    Thought thought = episode.think(() -> choice.search(incumbent));
    if (!await(thought)) {
      return;
    }
    if (!choice.isSelfReliant() && couldPlanLast()) {
      Thought planned = episode.think(world.task(), doors, true);
      if (!await(planned)) {
        return;
      }
      if (planned.answer() instanceof Answer.Solved solved) {
        thought = episode.think(() -> choice.offer(solved.plan().steps()));
        if (!await(thought)) {
          return;
        }
      }
    }
    incumbent = choice.route().actions();
    if (choice.canLeave() && thought.answer() instanceof Answer.Solved solved) {
      episode.planAdopted(solved.plan().steps());
      takeStep(solved.plan().steps(), choice.route());
    } else {
      linger(exitsWhenAsked);
    }
  }

  /** The planner finds ways that the route search misses, but they are long and need calm. */
  private boolean couldPlanLast() {
    return rates.closing() * world.rules().moveTiming().ready() * atlas.distance(room) < CALM;
  }

  /** Carries out a plan up to its first move, unless a door of the route closes meanwhile. */
  private void takeStep(List<Action> plan, Route route) {
    State expected = episode.state().snapshot();
    int next = 0;
    for (; !layout.isMove(plan.get(next)); next++) {
      perform(plan.get(next));
      expected = layout.task().apply(plan.get(next), expected);
    }
    for (Route.Step step : route.steps()) {
      BoolFact door = layout.open(step.exit().door());
      if (expected.get(door) && !episode.state().get(door)) {
        return;
      }
    }
    Action move = plan.get(next);
    if (move.isApplicable(episode.state()) && perform(move)) {
      incumbent = plan.subList(next + 1, plan.size());
    }
  }

  /** Waits until a door of this room opens, or enough may have changed elsewhere to think again. */
  private void linger(int exitsWhenAsked) {
    double soonest = episode.now() + SHORTEST_NAP * world.rules().moveTiming().ready();
    double latest = soonest + LONGEST_NAP * episode.now();
    int exits = exitsWhenAsked;
    while (!episode.isOver()
        && (openExits() & ~exits) == 0
        && episode.now() < soonest
        && episode.reflex() == null) {
      exits = openExits();
      awaitChange(latest);
    }
  }

  /** Returns a bit for each open door of the agent's room. */
  private int openExits() {
    int open = 0;
    for (MazeTask.Exit exit : layout.exits(room)) {
      open = 2 * open + (episode.state().get(layout.open(exit.door())) ? 1 : 0);
    }
    return open;
  }

  private boolean perform(Action action) {
    boolean done = episode.perform(action);
    if (done) {
      lastSeen.load(layout.task().apply(action, lastSeen));
      room = layout.isMove(action) ? layout.destination(action) : room;
    }
    look();
    return done;
  }

  private boolean await(Thought thought) {
    boolean ready = episode.await(thought, true);
    look();
    return ready;
  }

  private void awaitChange(double until) {
    episode.awaitChange(until);
    look();
  }

  private void look() {
    // A door that has just come into sight may have been as it is for long.
    IntPredicate watched =
        door -> world.sight().sees(lastRoom, door) && world.sight().sees(room, door);
    rates.observe(lastSeen, episode.state(), watched, episode.now() - lastLook);
    lastRoom = room;
    lastSeen.load(episode.state());
    lastLook = episode.now();
  }
}
