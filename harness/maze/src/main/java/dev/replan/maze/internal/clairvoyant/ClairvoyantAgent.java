package dev.replan.maze.internal.clairvoyant;

import dev.replan.config.Setting;
import dev.replan.maze.MazeSimulation;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.internal.clairvoyant.Timetables.Timetable;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.RouteSearch;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Thought;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Oracle;
import java.util.List;
import java.util.Optional;

/**
 * The ceiling for the maze: it knows all coming interference and thinks for free. Its one call ends
 * with a timetable that wins, a proof that no agent can win, or the cut-off.
 */
public final class ClairvoyantAgent implements Oracle {
  private static final long DEFAULT_CUT_OFF = 200_000;

  /** The searches tried in turn: a narrow one wins most episodes, and quickly. */
  private static final List<Attempt> ATTEMPTS =
      List.of(new Attempt(1, 1), new Attempt(8, 1), new Attempt(64, 8));

  private record Attempt(int routesPerRoom, double haste) {}

  private record Foresight(Answer answer, Optional<Timetable> timetable) {}

  private final long cutOff;

  public ClairvoyantAgent() {
    this(DEFAULT_CUT_OFF);
  }

  private ClairvoyantAgent(long cutOff) {
    this.cutOff = cutOff;
  }

  @Override
  public String name() {
    return "clairvoyant";
  }

  @Override
  public boolean supports(World world) {
    return world instanceof MazeWorld;
  }

  /** It never calls this planner, but only an agent that has one may think. */
  @Override
  public Optional<String> planner() {
    return Optional.of("goap");
  }

  @Override
  public List<String> options() {
    return List.of("cut-off");
  }

  @Override
  public Agent configure(Setting definition) {
    return new ClairvoyantAgent(
        definition.find("cut-off").map(n -> n.whole(1, 100_000_000)).orElse(cutOff));
  }

  @Override
  public void run(Episode episode) {
    if (episode.isOver()) {
      return;
    }
    Foresight foresight = foresee(episode, (MazeWorld) episode.world());
    Answer answer = episode.think(foresight::answer).answer();
    episode.await(new Thought(answer, episode.now(), episode.now()), false);
    foresight.timetable().ifPresent(timetable -> follow(timetable, episode));
  }

  private Foresight foresee(Episode episode, MazeWorld world) {
    MazeSimulation maze = (MazeSimulation) episode.simulation();
    double timeout = episode.timeout();
    Atlas atlas = new Atlas(world.layout());
    Future future = new Future(world.layout(), maze.state(), maze.comingChanges(), timeout);
    if (EarliestArrival.of(atlas, future, world.rules(), timeout) > timeout) {
      String reason = "no agent can reach the goal in time";
      return new Foresight(new Answer.Unsolvable(reason, Effort.NONE), Optional.empty());
    }
    Timetable start = new Timetable(new Route(atlas, maze.room()), new double[0], 0);
    Effort effort = Effort.NONE;
    for (Attempt attempt : ATTEMPTS) {
      var tariff = new Timetables(future, world.rules(), timeout, attempt.haste());
      var search = new RouteSearch<>(atlas, tariff, attempt.routesPerRoom());
      Timetable best = search.run(start, cutOff);
      effort = new Effort(effort.evaluations() + tariff.evaluations(), 0);
      if (atlas.distance(best.route().room()) == 0) {
        Plan plan = new Plan(best.route().actions());
        return new Foresight(new Answer.Solved(plan, effort), Optional.of(best));
      }
    }
    return new Foresight(new Answer.GaveUp(Answer.Limit.INCOMPLETE, effort), Optional.empty());
  }

  private static void follow(Timetable timetable, Episode episode) {
    episode.planAdopted(timetable.route().actions());
    List<Route.Step> steps = timetable.route().steps();
    for (int i = 0; i < steps.size(); i++) {
      episode.waitUntil(timetable.start(i));
      steps.get(i).buttons().forEach(button -> episode.perform(button.push()));
      episode.perform(steps.get(i).exit().move());
    }
  }
}
