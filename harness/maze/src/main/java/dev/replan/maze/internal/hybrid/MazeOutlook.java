package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.layout.MazeTask;
import dev.replan.maze.layout.Sight;
import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.Simulation.Timing;
import dev.replan.worlds.Thought;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches a maze's doors, and decides anew in each room and whenever a door that matters has moved.
 *
 * <p>The package's constants are tuned on maps generated with seeds 77, 78 and 701 to 711.
 */
public final class MazeOutlook implements Outlook {
  /** The urgency is this over the time left, which counts as at least so many moves. */
  private static final double URGENCY = 4;

  private static final double LEAST_MOVES_LEFT = 12;

  /** No room's worth may fall much below e to the minus this, or it would round to nothing. */
  private static final double DEEPEST_DISCOUNT = 200;

  /** The rooms are valued again only when the episode is older by this factor. */
  private static final double MODEL_LIFE = 1.3;

  /** Calm is evidence too, so a wait ends after so many moves and this share of the time. */
  private static final double SHORTEST_NAP = 2;

  private static final double NAP_SHARE = 0.25;

  /** A world is calm if a door closes less often than this during a straight walk to the goal. */
  private static final double CALM = 2;

  private final Episode episode;
  private final MazeTask layout;
  private final Sight sight;
  private final Timing move;
  private final Timing push;
  private final DoorRates rates;
  private final DoorBelief belief;
  private final WorkMeter meter = new WorkMeter();

  /** What the last decision has still to do in this room. */
  private final Deque<Action> pending = new ArrayDeque<>();

  private @Nullable Atlas atlas;
  private @Nullable MazeModel model;
  private @Nullable Departure departure;
  private KnownWay known = KnownWay.NONE;
  private BitSet decisive = new BitSet();
  private int room;
  private double modelledAt;
  private double decideAt;

  /** Whether the last decision came out of time that the next span is still to report. */
  private boolean justDecided;

  public MazeOutlook(Episode episode, MazeTask layout, Sight sight, Timing move, Timing push) {
    this.episode = episode;
    this.layout = layout;
    this.sight = sight;
    this.move = move;
    this.push = push;
    this.room = layout.maze().start();
    this.rates = new DoorRates(layout);
    this.belief = new DoorBelief(layout, sight, room, episode.state());
  }

  @Override
  public void observe(Span span) {
    Action action = span.action();
    int lastRoom = room;
    State expected = span.before();
    if (action != null && span.worked()) {
      expected = layout.task().apply(action, expected);
      follow(action);
    }
    // A door that has just come into sight may have been as it is for long.
    IntPredicate watched = door -> sight.sees(lastRoom, door) && sight.sees(room, door);
    rates.observe(expected, span.after(), watched, span.seconds());
    belief.look(room, span.after(), episode.now());
    meter.scanned(2 * layout.doorCount());
    boolean overtaken = action != null && (action != pending.poll() || layout.isMove(action));
    // A slow thinker that started over after each change during its thought would never act.
    boolean actsFirst = justDecided && !pending.isEmpty() && action == null;
    if (overtaken || (!actsFirst && differ(expected, span.after()))) {
      decideAt = 0;
    }
    justDecided = false;
  }

  @Override
  public Advice advise() {
    if (isShutIn()) {
      return new Advice.Wait(Double.POSITIVE_INFINITY);
    }
    boolean due = episode.now() >= decideAt;
    if (due && (!decide() || pending.isEmpty())) {
      // Ask to be shown what changed during the thought before settling down to wait.
      return new Advice.Wait(episode.now());
    }
    Action next = pending.peek();
    if (next != null && !next.isApplicable(episode.state())) {
      decideAt = 0;
      return new Advice.Wait(episode.now());
    }
    return next == null ? new Advice.Wait(decideAt) : new Advice.Act(next);
  }

  private void follow(Action action) {
    if (layout.isMove(action)) {
      room = layout.destination(action);
      known = known.after(action);
    }
    for (MazeTask.Push button : layout.pushes(room)) {
      if (button.action() == action) {
        belief.push(button, episode.now());
      }
    }
  }

  private boolean differ(StateView expected, StateView seen) {
    return decisive.stream().mapToObj(layout::open).anyMatch(d -> expected.get(d) != seen.get(d));
  }

  private boolean isShutIn() {
    return layout.pushes(room).isEmpty()
        && layout.exits(room).stream().noneMatch(e -> episode.state().get(layout.open(e.door())));
  }

  /** Returns false if a reflex or the end of the episode cut the thinking short. */
  private boolean decide() {
    State seen = episode.state().snapshot();
    double askedAt = episode.now();
    departure = null;
    if (!think(() -> search(known, askedAt))) {
      return false;
    }
    if (departure != null && !departure.reachesGoal() && couldPlanLast()) {
      Thought planned = episode.think(episode.world().task(), seen, true);
      if (!episode.await(planned, true)
          || (planned.answer() instanceof Answer.Solved solved
              && !think(
                  () -> search(KnownWay.of(solved.plan().steps(), atlas(), room), askedAt)))) {
        return false;
      }
    }
    adopt();
    return true;
  }

  private boolean think(Supplier<Answer> search) {
    return episode.await(episode.think(search), true);
  }

  /** The planner finds ways that the tree misses, but they are long and need calm. */
  private boolean couldPlanLast() {
    return rates.closing() * move.ready() * atlas().distance(room) < CALM;
  }

  /** Grows a tree around a known way, and keeps its decision if it is the best so far. */
  private Answer search(KnownWay way, double now) {
    if (atlas().distance(room) == Atlas.CUT_OFF) {
      return new Answer.Unsolvable("walls cut the goal off", meter.take());
    }
    MazeModel current = model(now);
    Departure other = current.decide(room, belief.chances(current.chain(), now), way);
    if (departure == null || other.worth() > departure.worth()) {
      departure = other;
      known = new KnownWay(other.route().steps(), way.fixesPushes() && other.reachesGoal());
    }
    List<Action> actions = departure.actions();
    return actions.isEmpty()
        ? new Answer.GaveUp(Answer.Limit.INCOMPLETE, meter.take())
        : new Answer.Solved(new Plan(actions), meter.take());
  }

  private void adopt() {
    pending.clear();
    if (departure == null) {
      decideAt = Double.POSITIVE_INFINITY;
      return;
    }
    List<Action> actions = departure.actions();
    for (int i = 0; i < actions.size() && (i == 0 || !layout.isMove(actions.get(i - 1))); i++) {
      pending.add(actions.get(i));
    }
    if (!actions.isEmpty()) {
      episode.planAdopted(actions);
    }
    double now = episode.now();
    decisive = departure.decisiveDoors();
    decideAt =
        now + SHORTEST_NAP * move.ready() + NAP_SHARE * Math.min(now, episode.timeout() - now);
    justDecided = true;
  }

  private Atlas atlas() {
    if (atlas == null) {
      atlas = new Atlas(layout);
      meter.indexed(layout.doorCount());
    }
    return atlas;
  }

  private MazeModel model(double now) {
    Pace pace = pace(now);
    if (model == null
        || !model.covers(room)
        || (now
                > Math.min(MODEL_LIFE * modelledAt, (modelledAt + episode.timeout()) / 2)
                    + move.ready()
            && !pace.resembles(model.chain().pace()))) {
      model = new MazeModel(atlas(), pace, move, push, room, meter);
      modelledAt = now;
    }
    return model;
  }

  private Pace pace(double now) {
    double left = Math.max(episode.timeout() - now, LEAST_MOVES_LEFT * move.ready());
    double perMove = DEEPEST_DISCOUNT / atlas().greatestDistance();
    double urgency = Math.min(URGENCY / left, perMove / move.ready());
    double opening = Math.max(rates.opening(), urgency * StrictMath.exp(-perMove));
    return new Pace(opening, rates.closing(), urgency);
  }
}
