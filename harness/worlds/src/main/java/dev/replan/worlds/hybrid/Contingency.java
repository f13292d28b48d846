package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;

/** Chooses by the odds that the domain declares, in a world whose actions have several outcomes. */
final class Contingency {
  /** While there is time enough, a delay of all that is left costs one part in so many. */
  private static final double AT_EASE = Tune.get("ease", 30);

  /** There is time enough if the best policy takes at most this share of it on average. */
  private static final double ENOUGH = Tune.get("enough", 0.5);

  /** If not, patience is this share of the time left. */
  private static final double PRESSED = Tune.get("pressed", 1);

  /** The work for a state from which no way to the goal is known. */
  private static final long NEEDED_WORK = 500_000;

  /** The most for one state while no outcome has been seen to end all hope. */
  private static final long WORK_WITHOUT_RISK = (long) Tune.get("norisk", 3e6);

  /** How many of the likeliest next steps it tells. */
  private static final int MOST_STEPS = 50;

  private final Episode episode;
  private final Experience known;
  private final Threats threats;
  private final Allowance allowance;
  private Envelope envelope;
  private HopefulTask builtOn;
  private double builtAt;
  private List<Action> told = List.of();

  Contingency(Episode episode, Experience known, Threats threats, Allowance allowance) {
    this.episode = episode;
    this.known = known;
    this.threats = threats;
    this.allowance = allowance;
    this.builtOn = known.hopeful();
    this.envelope = newEnvelope();
  }

  void observe(Outlook.Span span) {
    if (span.worked() && !told.isEmpty() && told.get(0) == span.action()) {
      told = told.subList(1, told.size());
    }
  }

  /** Returns the steps that the best policy most likely takes, or none if it knows no way. */
  List<Action> steps() {
    if (isOutdated()) {
      builtOn = known.hopeful();
      builtAt = episode.now();
      envelope = newEnvelope();
    }
    State state = episode.state().snapshot();
    Juncture root = envelope.at(state);
    if (root.low == 0
        ? !root.isExpanded || root.high > 0 || !root.options.isEmpty()
        : !Envelope.isSettled(root) && allowance.work() > NEEDED_WORK + 2 * overhead) {
      grow(root);
    }
    if (root.low == 0
        && root.high > 0
        && allowance.ask(known.anatomy.task, state) instanceof Answer.Solved solved) {
      envelope.follow(state, solved.plan().steps());
      grow(root);
    }
    if (root.seconds > ENOUGH * timeLeft() && envelope.patience() > 2 * PRESSED * timeLeft()) {
      envelope.setPatience(PRESSED * timeLeft());
      grow(root);
    }
    List<Action> steps = likeliestSteps(root);
    if (!steps.isEmpty() && !steps.equals(told)) {
      told = steps;
      episode.planAdopted(steps);
    }
    return steps;
  }

  /** The work by which the last growth went past its limit, to bring the values up to date. */
  private long overhead;

  private void grow(Juncture root) {
    long start = known.meter.work();
    long spare = allowance.work() - overhead;
    LongSupplier until =
        () ->
            start
                + Math.max(
                    NEEDED_WORK,
                    envelope.hasSeenRisk() ? spare : Math.min(spare, WORK_WITHOUT_RISK));
    allowance.search(() -> envelope.grow(root, () -> known.meter.work() < until.getAsLong()));
    overhead = Math.max(0, known.meter.work() - until.getAsLong());
  }

  /** The graph holds the rates that were known when it grew, so it is made anew as they sharpen. */
  private boolean isOutdated() {
    boolean usesRates = threats.anyFound() || !builtOn.helps().isEmpty();
    return builtOn != known.hopeful()
        || (usesRates && episode.now() > 2 * (builtAt + known.durations.usual()));
  }

  private Envelope newEnvelope() {
    Envelope fresh = new Envelope(known, threats, episode.random());
    fresh.setPatience(AT_EASE * timeLeft());
    return fresh;
  }

  private double timeLeft() {
    return Math.max(known.durations.usual(), episode.timeout() - episode.now());
  }

  private static List<Action> likeliestSteps(Juncture root) {
    List<Action> steps = new ArrayList<>();
    Set<Juncture> seen = new HashSet<>();
    Juncture at = root;
    while (at.low > 0 && at.safest != null && steps.size() < MOST_STEPS && seen.add(at)) {
      Juncture.Option option = at.safest;
      steps.add(Objects.requireNonNull(option.action()));
      double most = 0;
      for (int i = 0; i < option.outcomes().length; i++) {
        Juncture next = option.outcomes()[i];
        if (!seen.contains(next) && option.chances()[i] * next.low > most) {
          most = option.chances()[i] * next.low;
          at = next;
        }
      }
    }
    return steps;
  }
}
