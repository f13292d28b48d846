package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.worlds.Episode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Chooses by the odds that the domain declares, in a world whose actions have several outcomes. */
final class Contingency implements Policy {
  /** While there is time enough, a delay of all that is left costs one part in so many. */
  private static final double AT_EASE = 30;

  /** In a world that changes by itself, every delay is a risk too. */
  private static final double UNSETTLED = 4;

  /** There is time enough if the best policy takes at most this share of it on average. */
  private static final double ENOUGH = 0.5;

  /** If not, patience is this share of the time left. */
  private static final double PRESSED = 1;

  /** The work for a state from which no way to the goal is known. */
  private static final long NEEDED_WORK = 500_000;

  /** The most for one state while no outcome has been seen to end all hope. */
  private static final long WORK_WITHOUT_RISK = 3_000_000;

  /** The most for counting the turns that are left, unless there is more to spare. */
  private static final long ENDGAME_WORK = 10_000_000;

  /** How many of the likeliest next steps it tells. */
  private static final int MOST_STEPS = 50;

  private final Episode episode;
  private final Experience known;
  private final Threats threats;
  private final Allowance allowance;
  private Envelope envelope;
  private HopefulTask builtOn;
  private double builtAt;

  /** The work by which the last growth went past its limit, to bring the values up to date. */
  private long overhead;

  /** Stays so, since the quicker policy that it then takes would make the time look enough. */
  private boolean isPressed;

  Contingency(Episode episode, Experience known, Threats threats, Allowance allowance) {
    this.episode = episode;
    this.known = known;
    this.threats = threats;
    this.allowance = allowance;
    this.builtOn = known.hopeful();
    this.envelope = newEnvelope();
  }

  @Override
  public List<Action> steps() {
    if (isOutdated()) {
      builtOn = known.hopeful();
      builtAt = episode.now();
      envelope = newEnvelope();
    }
    State state = episode.state().snapshot();
    Juncture root = envelope.at(state);
    if (root.guess == 0 || Double.isInfinite(root.guess)) {
      return List.of();
    }
    if (root.low == 0 && allowance.ask(known.anatomy.task, state) instanceof Answer.Solved solved) {
      envelope.follow(state, solved.plan().steps());
    }
    if (root.low == 0 || (!Envelope.isSettled(root) && spareWork() > NEEDED_WORK + overhead)) {
      grow(root);
    }
    isPressed |= root.seconds > ENOUGH * allowance.timeLeft();
    double patience =
        allowance.timeLeft() * (isPressed ? PRESSED : known.hasSeenChange() ? UNSETTLED : AT_EASE);
    if (envelope.patience() > 2 * patience) {
      envelope.setPatience(patience);
      grow(root);
    }
    Juncture.Option best = root.low > 0 ? root.safest : null;
    return best == null ? List.of() : likeliestSteps(root, isPressed ? inTime(root, best) : best);
  }

  private void grow(Juncture root) {
    long start = known.meter.work();
    long spare = spareWork();
    LongSupplier until =
        () ->
            start
                + Math.max(
                    NEEDED_WORK,
                    envelope.hasSeenRisk() ? spare : Math.min(spare, WORK_WITHOUT_RISK));
    allowance.search(() -> envelope.grow(root, () -> known.meter.work() < until.getAsLong()));
    overhead = Math.max(0, known.meter.work() - until.getAsLong());
  }

  private long spareWork() {
    return known.has(Faculty.POLISH) ? allowance.work() - overhead : 0;
  }

  private Juncture.Option inTime(Juncture root, Juncture.Option best) {
    double turn = known.durations.usual();
    double turns = allowance.timeLeft() / turn;
    if (turns > Endgame.MOST_TURNS
        || turns * Work.TO_PRICE * envelope.size() > Math.max(ENDGAME_WORK, spareWork())) {
      return best;
    }
    long until = known.meter.work() + ENDGAME_WORK / 4;
    envelope.widen(root, () -> known.meter.work() < until);
    return new Endgame(allowance.timeLeft(), turn, known.meter).improve(root, best);
  }

  /** The graph holds the rates that were known when it grew, so it is made anew as they sharpen. */
  private boolean isOutdated() {
    boolean usesRates = threats.anyFound() || !builtOn.helps().isEmpty();
    return builtOn != known.hopeful()
        || (usesRates && episode.now() > 2 * (builtAt + known.durations.usual()));
  }

  private Envelope newEnvelope() {
    Envelope fresh = new Envelope(known, threats, episode.random());
    fresh.setPatience(AT_EASE * allowance.timeLeft());
    return fresh;
  }

  private static List<Action> likeliestSteps(Juncture root, Juncture.Option first) {
    List<Action> steps = new ArrayList<>();
    Set<Juncture> seen = new HashSet<>(Set.of(root));
    for (Juncture.Option option = first; option != null && steps.size() < MOST_STEPS; ) {
      steps.add(Objects.requireNonNull(option.action()));
      Juncture next = likeliestOutcome(option, seen);
      option = next != null && seen.add(next) ? next.safest : null;
    }
    return steps;
  }

  private static @Nullable Juncture likeliestOutcome(Juncture.Option option, Set<Juncture> seen) {
    Juncture likeliest = null;
    double most = -1;
    for (int i = 0; i < option.outcomes().length; i++) {
      Juncture next = option.outcomes()[i];
      if (next.low > 0 && !seen.contains(next) && option.chances()[i] * next.low > most) {
        most = option.chances()[i] * next.low;
        likeliest = next;
      }
    }
    return likeliest;
  }
}
