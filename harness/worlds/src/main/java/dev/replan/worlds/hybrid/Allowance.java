package dev.replan.worlds.hybrid;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Thought;

/**
 * Pays for the outlook's work, and says how much more it can afford. It may think for a small share
 * of the time that has passed, so a slow world leaves each decision more than a fast one does.
 */
final class Allowance {
  /** Of the time that passes, after it has seen the world change by itself and before. */
  private static final double SHARE = 0.002;

  private static final double SHARE_IN_CALM = 0.02;

  /** What it starts with, and the most that it saves up, in the time of usual actions. */
  private static final double SAVINGS = 0.25;

  /** It never starts with more than this share of the episode. */
  private static final double OF_THE_EPISODE = 0.01;

  /** Bounds the real time where thinking is cheap: an action's time buys at most so much work. */
  private static final double WORK_OF_AN_ACTION = 1e9;

  private final Episode episode;
  private final Experience known;
  private double seconds;
  private double asOf;
  private double secondsPerWork;
  private double secondsOfACall;
  private double secondsPerWorkOfACall;
  private Effort paid = Effort.NONE;

  Allowance(Episode episode, Experience known) {
    this.episode = episode;
    this.known = known;
    this.seconds = Math.min(SAVINGS * known.durations.usual(), OF_THE_EPISODE * episode.timeout());
  }

  /** Returns the work that can be afforded, which is not above 0 after a dear thought. */
  long work() {
    double most = SAVINGS * known.durations.usual();
    double share = known.hasSeenChange() ? SHARE : SHARE_IN_CALM;
    seconds =
        Math.min(
            known.hasSeenChange() ? most * SHARE / SHARE_IN_CALM : most,
            seconds + share * (episode.now() - asOf));
    asOf = episode.now();
    return (long) (seconds / Math.max(secondsPerWork, leastPrice()));
  }

  /** Returns the work that so many seconds buy, at the dearest price of its latest thoughts. */
  long workIn(double budget) {
    return (long)
        (budget / Math.max(Math.max(secondsPerWork, secondsPerWorkOfACall), leastPrice()));
  }

  /** Returns the seconds until the time-out, and at least those of a usual action. */
  double timeLeft() {
    return Math.max(known.durations.usual(), episode.timeout() - episode.now());
  }

  /** Returns what the last call of the planner cost. */
  double secondsOfACall() {
    return secondsOfACall;
  }

  /** Runs a search of the outlook's own, and waits out its price. */
  void search(Runnable search) {
    settle();
    pay(1, search);
  }

  /** Runs a search that serves the rest of the episode, and so is not paid from the savings. */
  void invest(Runnable search) {
    settle();
    double savings = seconds;
    pay(1, search);
    seconds = savings;
  }

  /** Waits out the price of the work that no search has paid for. */
  void settle() {
    pay(0, () -> {});
  }

  /** Asks the agent's planner, and waits for the answer. */
  Answer ask(Task task, State from) {
    settle();
    Thought thought = episode.think(task, from, false);
    episode.await(thought, false);
    secondsOfACall = thought.readyAt() - thought.startedAt();
    long work = thought.answer().effort().work();
    secondsPerWorkOfACall = work > 0 ? secondsOfACall / (double) work : 0;
    spend(secondsOfACall, work);
    return thought.answer();
  }

  private void pay(int searches, Runnable search) {
    search.run();
    Effort total = known.meter.effort();
    Effort due =
        new Effort(
            total.evaluations() - paid.evaluations(),
            total.expansions() - paid.expansions(),
            total.work() - paid.work());
    paid = total;
    double start = episode.now();
    episode.chargeSlice(searches, due);
    spend(episode.now() - start, due.work());
    if (searches > 0 && due.work() > 0) {
      secondsPerWork = (episode.now() - start) / (double) due.work();
    }
  }

  private void spend(double taken, long work) {
    seconds -= Math.max(taken, leastPrice() * (double) work);
  }

  private double leastPrice() {
    return known.durations.usual() / WORK_OF_AN_ACTION;
  }
}
