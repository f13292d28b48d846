package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the plan with the best prospects, in a world whose actions do what the task says. */
final class Steering {
  /** The most work for one search, so that savings last for several. */
  private static final long MOST_WORK = 10_000_000;

  /** The work for a search that the agent cannot go on without. */
  private static final long NEEDED_WORK = 300_000;

  /** About what a search needs for each step of the plan, if it is to get to the goal. */
  private static final long WORK_OF_A_STEP = 100_000;

  /** A wait for the world that lasts as long as so many calls of the planner is worth one. */
  private static final double WORTH_A_CALL = 4;

  private final Episode episode;
  private final Experience known;
  private final Threats threats;
  private final Allowance allowance;
  private final Task task;
  private List<Action> plan = List.of();

  /** The state from which the plan was last found good, or to which its steps have led. */
  private @Nullable State expected;

  Steering(Episode episode, Experience known, Threats threats, Allowance allowance) {
    this.episode = episode;
    this.known = known;
    this.threats = threats;
    this.allowance = allowance;
    this.task = known.anatomy.task;
  }

  void observe(Outlook.Span span) {
    Action action = span.action();
    if (action == null) {
      // A long wait is evidence too.
      expected = span.seconds() < known.durations.usual() ? expected : null;
    } else if (span.worked() && expected != null && !plan.isEmpty() && plan.get(0) == action) {
      plan = plan.subList(1, plan.size());
      expected = plan.isEmpty() ? null : task.apply(action, expected);
    } else {
      expected = null;
    }
  }

  /** Returns the steps to take from now on, or none if there is nothing to do but wait. */
  List<Action> steps() {
    if (expected == null || !expected.sameAs(episode.state())) {
      List<Action> old = plan;
      plan = reconsider();
      announce(old);
    }
    return plan;
  }

  private List<Action> reconsider() {
    Shortlist shortlist = shortlist(plan);
    State asked = shortlist.start().state();
    if (task.goal().holds(asked) || (!isWanting(shortlist) && spareWork(asked) <= 0)) {
      return shortlist.steps();
    }
    Answer answer = allowance.ask(task, asked);
    if (answer instanceof Answer.Solved solved) {
      shortlist = shortlist(plan, solved.plan().steps());
      if (shortlist.isEmpty()) {
        plan = solved.plan().steps();
      }
    }
    List<Action> nearest = List.of();
    long work = Math.max(spareWork(asked), isWanting(shortlist) ? NEEDED_WORK : 0);
    if (work >= NEEDED_WORK) {
      nearest = search(shortlist, work);
    }
    HopefulTask hopeful = known.hopeful();
    if (shortlist.isEmpty()
        && !(answer instanceof Answer.Solved)
        && hopeful.task.actions().size() > task.actions().size()) {
      answer = allowance.ask(hopeful.task, shortlist.start().state());
      if (answer instanceof Answer.Solved solved) {
        shortlist =
            shortlist(
                solved.plan().steps().stream()
                    .map(step -> hopeful.originOf(step.index()))
                    .toList());
      }
    }
    if (!shortlist.isEmpty() || answer instanceof Answer.Unsolvable) {
      return shortlist.steps();
    }
    return nearest.isEmpty() ? anyStep() : nearest;
  }

  /** Says whether there is no plan, or one whose wait for the world outlasts several calls. */
  private boolean isWanting(Shortlist shortlist) {
    return shortlist.waiting() > WORTH_A_CALL * allowance.secondsOfACall();
  }

  /** It takes no time to think where an event may end all hope. */
  private long spareWork(State state) {
    long spare =
        known.has(Faculty.POLISH) && threats.in(state).isEmpty()
            ? Math.min(MOST_WORK, allowance.work())
            : 0;
    return spare < Math.min(MOST_WORK, WORK_OF_A_STEP * plan.size()) ? 0 : spare;
  }

  @SafeVarargs
  private Shortlist shortlist(List<Action>... plans) {
    State state = episode.state().snapshot();
    expected = state;
    Pricing pricing = new Pricing(known, threats, allowance.timeLeft());
    Shortlist shortlist = new Shortlist(known, pricing, state);
    for (List<Action> steps : plans) {
      shortlist.offer(shortlist.start(), steps);
    }
    return shortlist;
  }

  private List<Action> search(Shortlist shortlist, long work) {
    ProspectSearch search = new ProspectSearch(known, shortlist, plan);
    allowance.search(
        () -> {
          long until = known.meter.work() + work;
          shortlist.shorten(until - work / 2);
          search.run(until);
        });
    return search.nearest();
  }

  /** Where no search sees a way on, a step at random may lead to a state where one does. */
  private List<Action> anyStep() {
    HopefulTask hopeful = known.hopeful();
    StateView state = episode.state();
    List<Action> steps =
        hopeful.choices(state).stream().filter(step -> step.isApplicable(state)).toList();
    if (steps.isEmpty()) {
      return steps;
    }
    int first = episode.random().nextInt(steps.size());
    return IntStream.range(0, steps.size())
        .mapToObj(i -> steps.get((first + i) % steps.size()))
        .filter(step -> !hopeful.isHopeless(task.apply(step, state)))
        .limit(1)
        .toList();
  }

  private void announce(List<Action> old) {
    if (!plan.equals(old)) {
      if (!old.isEmpty()) {
        episode.planDropped("the world has changed");
      }
      if (!plan.isEmpty()) {
        episode.planAdopted(plan.stream().filter(task::contains).toList());
      }
    }
  }
}
