package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.hybrid.Atlas.Move;
import dev.replan.worlds.hybrid.Atlas.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows the best policy against a {@link Rival}, in a task small enough for an {@link Atlas}. The
 * agent's action and the rival's moves race each other, and the first to end takes effect. A way
 * that the rival cannot spoil may then beat a shorter one.
 */
final class Rivalry implements Policy {
  /** The atlas may take this share of the time left, and at most so much work. */
  private static final double FOR_THE_ATLAS = 0.005;

  private static final long MOST_WORK = 400_000_000;

  /** Each policy may take this share of the atlas's work, and at most so many sweeps. */
  private static final double FOR_A_POLICY = 0.125;

  private static final int MOST_SWEEPS = 50;

  /** A delay of this share of the time left halves what a win is worth. */
  private static final double PATIENCE = 0.5;

  private final Episode episode;
  private final Experience known;
  private final Allowance allowance;
  private final Rival rival = new Rival();

  /** The last state before the first sign of a rival. */
  private @Nullable State start;

  /** Null until there is a rival, if the task is too large, and once something else is at work. */
  private @Nullable Atlas atlas;

  private boolean hasTriedAtlas;
  private long work;
  private double nextPolicyAt;

  Rivalry(Episode episode, Experience known, Allowance allowance) {
    this.episode = episode;
    this.known = known;
    this.allowance = allowance;
  }

  @Override
  public void observe(Outlook.Span span) {
    if (start == null && known.drift.isMeddledWith()) {
      start = span.before();
      rival.appear(episode.now() + known.durations.usual());
    }
    if (atlas == null) {
      return;
    }
    Place before = atlas.at(span.before());
    Place after = atlas.at(span.after().snapshot());
    boolean failedUnaided =
        span.action() != null && !span.worked() && before == after && known.durations.slip() == 0;
    if (before == null || after == null || failedUnaided) {
      atlas = null;
      return;
    }
    Place expected =
        before.moves.stream()
            .filter(move -> span.worked() && move.action == span.action())
            .map(move -> move.to)
            .findFirst()
            .orElse(before);
    rival.observe(before, expected, after, span.seconds());
  }

  /** Returns the steps that it takes if the rival keeps still. */
  @Override
  public List<Action> steps() {
    State from = start;
    if (from != null && !hasTriedAtlas) {
      hasTriedAtlas = true;
      work = Math.min(MOST_WORK, allowance.workIn(FOR_THE_ATLAS * allowance.timeLeft()));
      allowance.invest(() -> atlas = Atlas.from(from, known, work));
    }
    Atlas whole = atlas;
    if (whole == null) {
      return List.of();
    }
    if (episode.now() >= nextPolicyAt) {
      allowance.invest(() -> weigh(whole.nearestFirst()));
      nextPolicyAt = 2 * episode.now();
    }
    List<Action> steps = new ArrayList<>();
    Set<Place> seen = new HashSet<>();
    Place place = whole.at(episode.state().snapshot());
    while (place != null && place.best != null && seen.add(place)) {
      steps.add(place.best.action);
      place = place.best.to;
    }
    return steps;
  }

  /** Value iteration, from the goal outwards. */
  private void weigh(List<Place> places) {
    long until = known.meter.work() + (long) (FOR_A_POLICY * (double) work);
    for (Place place : places) {
      known.meter.charge((long) Work.TO_TEST * (1 + place.moves.size()));
      place.worth = place.isGoal ? 1 : 0;
      rival.rate(place.moves);
    }
    List<Place> onTheWay = places.stream().filter(place -> !place.isGoal).toList();
    double impatience = 1 / (PATIENCE * allowance.timeLeft());
    int sweeps = 0;
    do {
      onTheWay.forEach(place -> choose(place, impatience));
    } while (++sweeps < MOST_SWEEPS && known.meter.work() < until);
  }

  private void choose(Place place, double impatience) {
    known.meter.charge((long) Work.TO_WEIGH * place.moves.size());
    double rate = impatience;
    double pull = 0;
    for (Move move : place.moves) {
      rate += move.rivalRate;
      pull += move.rivalRate * move.to.worth;
    }
    double most = -1;
    for (Move move : place.moves) {
      double worth = (move.to.worth + move.seconds * pull) / (1 + move.seconds * rate);
      if (worth > most) {
        most = worth;
        place.best = move;
      }
    }
    place.worth = most;
  }
}
