package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Conditions;
import dev.replan.planning.htn.Branch;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.htn.HtnSearch;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plans again whenever a fact that the network reads changes. While the running branch works, only
 * one of higher priority replaces it. Once it fails, any branch does, the same one included.
 */
final class HtnPolicy implements Policy {
  /**
   * A network with what all agents share for following it.
   *
   * @param inputs the facts on which its plan depends
   * @param looksOutside whether it runs code, which may see changes that no fact shows
   */
  record Prepared(Htn htn, List<Fact> inputs, boolean looksOutside) {
    static Prepared of(Htn htn) {
      List<Action> actions = htn.actions();
      List<Condition> conditions = Conditions.of(actions, htn.conditions());
      boolean readsAny =
          conditions.stream().anyMatch(Conditions::mayReadAnyFact)
              || !actions.stream().allMatch(Action::hasFixedCost)
              || !htn.task().strata().isEmpty();
      List<Fact> read =
          conditions.stream().flatMap(c -> Conditions.facts(c).stream()).distinct().toList();
      return new Prepared(
          htn,
          readsAny ? htn.task().facts() : read,
          conditions.stream().anyMatch(Conditions::runsCode));
    }
  }

  private final Prepared prepared;
  private final Settings settings;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final Tally tally;
  private final HtnSearch search;
  private final Watch searched;

  private @Nullable Branch running;
  private boolean thinking;
  private long dueAt;

  HtnPolicy(Mind mind, Prepared prepared) {
    this.prepared = prepared;
    this.settings = mind.settings();
    this.memory = mind.memory();
    this.executor = mind.executor();
    this.tally = mind.tally();
    this.search = prepared.htn().newSearch();
    this.searched = new Watch(prepared.inputs(), memory.state());
  }

  @Override
  public void decide() {
    review();
    boolean canImprove = running == null || !running.isFirstChoice();
    if (!thinking
        && canImprove
        && (memory.tick() >= dueAt || searched.seesChange(memory.state()))) {
      startSearch();
    }
    if (thinking) {
      long before = search.evaluations();
      Optional<Answer> answer = search.resume(settings.budget());
      tally.evaluations += search.evaluations() - before;
      answer.ifPresent(this::conclude);
    }
  }

  private void review() {
    Course course = executor.course();
    if (course != null && executor.isFinished()) {
      executor.drop();
      executor.listener().achieved(course.purpose());
    } else if (course != null) {
      String flaw = executor.check();
      if (flaw != null) {
        executor.abandon(flaw);
      }
    }
    if (running != null && executor.course() == null) {
      running = null;
      stop();
    }
  }

  private void startSearch() {
    searched.mark(memory.state());
    if (running == null) {
      search.start(memory.state());
    } else {
      search.startAbove(running, memory.state());
    }
    thinking = true;
    tally.searches++;
  }

  private void conclude(Answer answer) {
    thinking = false;
    dueAt = prepared.looksOutside() ? memory.tick() + settings.retryTicks() : Long.MAX_VALUE;
    if (answer instanceof Answer.Solved) {
      adopt(search.branch());
    } else if (running == null) {
      String reason = answer instanceof Answer.Unsolvable proof ? proof.reason() : GAVE_UP;
      executor.listener().noPlan(prepared.htn().toString(), () -> reason);
    }
  }

  private void adopt(Branch branch) {
    Course course = Course.along(branch);
    if (executor.findFlaw(course) != null) {
      wake();
      return;
    }
    Course old = executor.course();
    if (old != null && !(old.purpose().equals(course.purpose()) && isRest(course))) {
      executor.listener().interrupted(old.purpose(), course.purpose());
    }
    // A branch without steps ends at once, and the same facts would only give it again.
    running = course.steps().isEmpty() ? null : branch;
    if (running == null) {
      executor.drop();
    } else {
      executor.follow(course);
    }
    executor.listener().planned(course.purpose(), course.plan());
  }

  private boolean isRest(Course course) {
    return course.plan().steps().equals(executor.rest());
  }

  @Override
  public void avoid(Action action, boolean avoided) {
    search.avoid(action, avoided);
    stop();
  }

  @Override
  public void planWith(Function<Task, Solver> solvers) {
    throw new IllegalStateException("an agent with an HTN has no goals for another planner");
  }

  @Override
  public void wake() {
    dueAt = 0;
  }

  @Override
  public void stop() {
    thinking = false;
    wake();
  }

  @Override
  public boolean isThinking() {
    return thinking;
  }
}
