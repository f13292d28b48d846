package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.heuristic.Weights;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every state of a small task from which the goal can be reached, and the moves between them. */
final class Atlas {
  /** Whether a move makes the relaxed plan shorter or longer. */
  enum Bearing {
    NEARER,
    LEVEL,
    FURTHER;

    static Bearing of(Place from, Place to) {
      return to.estimate < from.estimate ? NEARER : to.estimate > from.estimate ? FURTHER : LEVEL;
    }
  }

  static final class Move {
    final Action action;
    final double seconds;
    final Place to;
    final Bearing bearing;

    /** How often a second the {@link Rival} makes this move. */
    double rivalRate;

    private Move(Action action, double seconds, Place from, Place to) {
      this.action = action;
      this.seconds = seconds;
      this.to = to;
      this.bearing = Bearing.of(from, to);
    }
  }

  static final class Place {
    final State state;
    final boolean isGoal;
    final List<Move> moves = new ArrayList<>();

    // By the last policy worked out.
    double worth;
    @Nullable Move best;

    private final List<Arrival> arrivals = new ArrayList<>();
    private boolean leadsToGoal;
    private double estimate;

    private Place(State state, boolean isGoal) {
      this.state = state;
      this.isGoal = isGoal;
    }
  }

  private record Arrival(Place from, Action action) {}

  /** A task that turns out too large has then wasted no more than this share of the work. */
  private static final double FOR_LISTING = 0.25;

  /** Bounds the memory. */
  private static final int MOST_PLACES = 40_000;

  private final Experience known;
  private final Task task;
  private final Map<State, Place> byState = new HashMap<>();
  private final List<Place> nearestFirst = new ArrayList<>();

  private Atlas(Experience known) {
    this.known = known;
    this.task = known.anatomy.task;
  }

  /** Returns null if the states that can be reached from one are too many for so much work. */
  static @Nullable Atlas from(State start, Experience known, long work) {
    Atlas atlas = new Atlas(known);
    long done = known.meter.work();
    return atlas.list(start, done + (long) (FOR_LISTING * (double) work))
            && atlas.linkBackwards(done + work)
        ? atlas
        : null;
  }

  /** Returns null for a dead end, and for a state that no actions lead to. */
  @Nullable Place at(State state) {
    known.meter.charge(Work.TO_STORE);
    Place place = byState.get(state);
    return place != null && place.leadsToGoal ? place : null;
  }

  List<Place> nearestFirst() {
    return nearestFirst;
  }

  private boolean list(State start, long untilWork) {
    long toStore = Work.TO_STORE + (long) Work.TO_COPY_A_WORD * start.wordCount();
    List<Place> found = new ArrayList<>();
    placeOf(start, found);
    for (int i = 0; i < found.size(); i++) {
      if (known.meter.work() > untilWork || found.size() > MOST_PLACES) {
        return false;
      }
      Place place = found.get(i);
      if (place.isGoal) {
        continue;
      }
      known.meter.countExpansion();
      for (Action action : known.hopeful().choices(place.state)) {
        known.meter.charge(Work.TO_APPLY + toStore);
        if (action.isApplicable(place.state)) {
          placeOf(task.apply(action, place.state), found).arrivals.add(new Arrival(place, action));
        }
      }
    }
    found.stream().filter(place -> place.isGoal).forEach(this::keep);
    return true;
  }

  private Place placeOf(State state, List<Place> found) {
    return byState.computeIfAbsent(
        state,
        fresh -> {
          Place place = new Place(fresh, task.goal().holds(fresh));
          found.add(place);
          return place;
        });
  }

  private boolean linkBackwards(long untilWork) {
    HopefulTask hopeful = known.hopeful();
    RelaxedPlan heuristic = hopeful.heuristic(Weights.uniform(hopeful.task.actions().size()));
    for (int i = 0; i < nearestFirst.size(); i++) {
      Place to = nearestFirst.get(i);
      for (Arrival arrival : to.arrivals) {
        if (known.meter.work() > untilWork) {
          return false;
        }
        Place from = arrival.from();
        if (!from.leadsToGoal) {
          from.estimate = hopeful.estimate(heuristic, from.state);
          keep(from);
        }
        if (from != to) {
          known.meter.charge(Work.TO_APPLY);
          double seconds = known.durations.untilDone(arrival.action(), from.state);
          from.moves.add(new Move(arrival.action(), seconds, from, to));
        }
      }
    }
    return true;
  }

  private void keep(Place place) {
    place.leadsToGoal = true;
    nearestFirst.add(place);
  }
}
