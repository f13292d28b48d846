package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.State;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The outlook for any world. It has the task, the declared odds and what it sees, and no more. */
final class GeneralOutlook implements Outlook {
  /** Calm is evidence too, so it thinks again when the episode is older by this share. */
  private static final double LONGEST_NAP = 0.25;

  /**
   * At a passage, patience grows by this much with each time that the plan fits in what is left.
   */
  private static final double PATIENCE_OF_SLACK = 0.5;

  private final Episode episode;
  private final Experience known;
  private final Threats threats;
  private final Allowance allowance;
  private final Steering steering;
  private final @Nullable Policy policy;

  /** What is left of the policy's steps that the episode was last told. */
  private List<Action> told = List.of();

  /** Whether it has just asked for new advice, having thought while the world changed. */
  private boolean hasLookedAgain;

  GeneralOutlook(Episode episode, Set<Faculty> lacking) {
    this.episode = episode;
    this.known = new Experience(episode, lacking);
    this.threats = new Threats(known);
    this.allowance = new Allowance(episode, known);
    this.steering = new Steering(episode, known, threats, allowance);
    if (known.anatomy.hasChance()) {
      this.policy =
          known.has(Faculty.ODDS) ? new Contingency(episode, known, threats, allowance) : null;
    } else {
      this.policy =
          known.has(Faculty.RIVALRY) && known.anatomy.events.isEmpty()
              ? new Rivalry(episode, known, allowance)
              : null;
    }
  }

  @Override
  public void observe(Span span) {
    known.observe(span);
    steering.observe(span);
    if (policy != null) {
      policy.observe(span);
    }
    if (span.worked() && !told.isEmpty() && told.get(0) == span.action()) {
      told = told.subList(1, told.size());
    }
  }

  @Override
  public Advice advise() {
    State seen = episode.state().snapshot();
    List<Action> steps = steps();
    Advice advice = steps.isEmpty() ? new Advice.Wait(Double.POSITIVE_INFINITY) : time(steps);
    allowance.settle();
    // It looks again only once if it could act, or a busy world would keep it from ever moving.
    boolean canGoOn =
        hasLookedAgain
            && advice instanceof Advice.Act act
            && act.action().isApplicable(episode.state());
    hasLookedAgain = !seen.sameAs(episode.state()) && !canGoOn;
    return hasLookedAgain ? new Advice.Wait(episode.now()) : advice;
  }

  private List<Action> steps() {
    List<Action> steps = policy == null ? List.of() : policy.steps();
    if (steps.isEmpty()) {
      return steering.steps();
    }
    if (!steps.equals(told)) {
      told = steps;
      episode.planAdopted(steps);
    }
    return steps;
  }

  /** Says whether to take the first step now. */
  private Advice time(List<Action> steps) {
    Action step = steps.get(0);
    State state = episode.state().snapshot();
    double timeLeft = allowance.timeLeft();
    Passage passage = new Passage(known, threats, state, steps);
    boolean goes;
    if (passage.isDangerous()) {
      double timesEnough = timeLeft / (steps.size() * known.durations.usual());
      goes = passage.isTimeToGo(timeLeft * Math.max(1, PATIENCE_OF_SLACK * timesEnough));
    } else {
      goes = known.anatomy.task.contains(step) && isWorthTrying(step, state);
    }
    return goes
        ? new Advice.Act(step)
        : new Advice.Wait(
            episode.now() + 2 * known.durations.usual() + LONGEST_NAP * episode.now());
  }

  private boolean isWorthTrying(Action step, State state) {
    double seconds = known.durations.ofTry(step, state);
    return step.precondition().conjuncts().stream()
        .allMatch(
            part ->
                part.holds(state)
                    || (part instanceof Comparison test
                        && known.hopeful().isHelped(test)
                        && Pricing.retry(known.drift, test, seconds).atOnce()));
  }
}
