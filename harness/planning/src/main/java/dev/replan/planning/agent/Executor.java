package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows a course, one tick at a time, through the three {@link Phase}s. */
final class Executor<B> {
  /** How the game carries out one action. */
  record Skill<B>(Range<B> range, Behaviour<B> behaviour) {}

  /** An action whose code throws in so many ticks in a row has failed. */
  private static final int MAX_THROWS = 3;

  private static final long UNCHECKED = -1;

  private final B body;
  private final Blackboard memory;
  private final Map<Action, Skill<B>> skills;
  private final Bindings<B> bindings;
  private final Listeners listener;
  private final Mishaps mishaps;
  private final Performance performance;
  private final Forecast forecast;

  private @Nullable Course course;
  private int position;
  private Phase phase = Phase.IDLE;
  private int throwsInARow;

  /** The blackboard's revision at which the rest of the course was last played through. */
  private long checkedAt = UNCHECKED;

  Executor(
      Task task,
      B body,
      Blackboard memory,
      Map<Action, Skill<B>> skills,
      Bindings<B> bindings,
      Listeners listener,
      Mishaps mishaps) {
    this.body = body;
    this.memory = memory;
    this.skills = skills;
    this.bindings = bindings;
    this.listener = listener;
    this.mishaps = mishaps;
    this.performance = new Performance(task, memory);
    this.forecast = new Forecast(task);
    bindings.beforeLoss(this::breakOff);
  }

  Forecast forecast() {
    return forecast;
  }

  Phase phase() {
    return phase;
  }

  /** Returns the course, which stays after its last step until it is dropped. */
  @Nullable Course course() {
    return course;
  }

  boolean isFinished() {
    return course != null && position == course.steps().size();
  }

  /** Returns the place in the course of the step under way, or of the next. */
  int position() {
    return position;
  }

  /** Returns the place of the first step whose behaviour has not started. */
  int firstPending() {
    return phase == Phase.PERFORM ? position + 1 : position;
  }

  /** Returns the state that the pending steps are expected to start from. */
  StateView outlook() {
    return phase == Phase.PERFORM ? performance.outlook() : memory.state();
  }

  /** Returns the state that the step under way started from, or the present one. */
  StateView outset() {
    return phase == Phase.PERFORM ? performance.outset() : memory.state();
  }

  String targetsOf(Action action) {
    return bindings.describe(action);
  }

  List<Action> rest() {
    return course == null
        ? List.of()
        : course.plan().steps().subList(position, course.steps().size());
  }

  /** Takes up a course. An action under way goes on if the course begins with it. */
  void follow(Course next) {
    if (phase != Phase.IDLE
        && !next.steps().isEmpty()
        && next.steps().get(0).action() == action()) {
      performance.watch(next.steps().get(0).needs());
    } else {
      breakOff();
    }
    course = next;
    position = 0;
    bindings.hold(next.plan().steps(), 0);
    memory.noteProgress();
  }

  void drop() {
    breakOff();
    course = null;
    bindings.hold(List.of(), 0);
    memory.noteProgress();
  }

  /** Drops the course, and tells the listener why. */
  void abandon(String reason) {
    String purpose = Objects.requireNonNull(course).purpose();
    drop();
    listener.abandoned(purpose, reason);
  }

  void abandonIfTargetLost() {
    String loss = bindings.loss();
    if (course != null && loss != null) {
      abandon(loss);
    }
  }

  boolean needsCheck() {
    return course != null && !isFinished() && checkedAt != memory.revision();
  }

  /** Asks for a check although no fact has changed. */
  void doubt() {
    checkedAt = UNCHECKED;
  }

  /** Returns whether the present step cannot go on, which is quicker to find than a flaw. */
  boolean isBlocked() {
    if (course == null || isFinished()) {
      return false;
    }
    if (phase == Phase.PERFORM) {
      return performance.lostCondition() >= 0;
    }
    List<Condition> needs = step().needs();
    for (int i = 0; i < needs.size(); i++) {
      if (!needs.get(i).holds(memory.state())) {
        return true;
      }
    }
    return false;
  }

  /** Says why a course would not work from the blackboard's state, or returns null. */
  @Nullable String findFlaw(Course candidate) {
    return forecast.findFlaw(candidate, 0, memory.state());
  }

  /**
   * Says why the rest of the course will not work, or returns null. A running behaviour that has
   * lost one of its conditions is broken off.
   */
  @Nullable String check() {
    Course current = Objects.requireNonNull(course);
    checkedAt = memory.revision();
    int lost = phase == Phase.PERFORM ? performance.lostCondition() : -1;
    if (lost >= 0) {
      breakOff();
      return step().blame(lost);
    }
    StateView outlook = outlook();
    if (phase == Phase.PERFORM && !step().promise().holds(outlook)) {
      return Forecast.shortfall(step(), outlook);
    }
    return forecast.findFlaw(current, firstPending(), outlook);
  }

  /**
   * Moves or performs for one tick. Returns the action if it has failed, and otherwise null.
   *
   * @param inCrowd whether the course may not have been checked since the latest news
   */
  @Nullable Action act(boolean inCrowd) {
    if (course == null || isFinished() || bindings.loss() != null) {
      return null;
    }
    if (inCrowd && needsCheck() && isBlocked()) {
      breakOff();
      return null;
    }
    Action action = action();
    Status status = attempt();
    if (status == Status.RUNNING) {
      return null;
    }
    phase = Phase.IDLE;
    throwsInARow = 0;
    memory.noteProgress();
    if (status == Status.SUCCESS) {
      performance.believeEffects();
      bindings.hold(course.plan().steps(), ++position);
    }
    listener.ended(action, status);
    return status == Status.FAILURE ? action : null;
  }

  private Status attempt() {
    try {
      Status status = skill().range().contains(body, memory) ? perform() : move();
      throwsInARow = 0;
      return status;
    } catch (Throwable thrown) {
      mishaps.add(thrown);
      if (++throwsInARow < MAX_THROWS) {
        return Status.RUNNING;
      }
      if (phase == Phase.PERFORM) {
        cancel();
      }
      return Status.FAILURE;
    }
  }

  private Status move() {
    if (phase != Phase.MOVE) {
      breakOff();
      enter(Phase.MOVE);
    }
    return skill().range().approach(body, memory) ? Status.RUNNING : Status.FAILURE;
  }

  private Status perform() {
    Behaviour<B> behaviour = skill().behaviour();
    boolean starting = phase != Phase.PERFORM;
    if (starting) {
      performance.begin(step());
      enter(Phase.PERFORM);
    }
    memory.takeReports(true);
    try {
      if (starting) {
        start(behaviour);
      }
      return Objects.requireNonNull(behaviour.perform(body, memory), "a behaviour returned null");
    } finally {
      memory.takeReports(false);
    }
  }

  /** A behaviour whose start throws has not begun, and so is started again. */
  private void start(Behaviour<B> behaviour) {
    boolean begun = false;
    try {
      behaviour.start(body, memory);
      begun = true;
    } finally {
      phase = begun ? phase : Phase.IDLE;
    }
  }

  private void enter(Phase next) {
    phase = next;
    memory.noteProgress();
    listener.entered(next, action());
  }

  private void breakOff() {
    Phase left = phase;
    phase = Phase.IDLE;
    throwsInARow = left == Phase.IDLE ? throwsInARow : 0;
    memory.noteProgress();
    if (left == Phase.PERFORM) {
      cancel();
    }
    if (left != Phase.IDLE) {
      listener.ended(action(), Status.RUNNING);
    }
  }

  private void cancel() {
    try {
      skill().behaviour().cancel(body, memory);
    } catch (Throwable thrown) {
      mishaps.add(thrown);
    }
  }

  /** The decider transfers the course, since only it knows the conditions in one. */
  void transfer(Archive archive, @Nullable Course followed) {
    course = followed;
    position = archive.integer(position);
    phase = Phase.valueOf(archive.text(phase.name()));
    throwsInARow = archive.integer(throwsInARow);
    checkedAt = archive.number(checkedAt);
    if (phase == Phase.PERFORM) {
      performance.transfer(archive, step());
    }
    bindings.transfer(archive, rest());
  }

  private Course.Step step() {
    return Objects.requireNonNull(course).steps().get(position);
  }

  private Action action() {
    return step().action();
  }

  private Skill<B> skill() {
    return Objects.requireNonNull(skills.get(action()));
  }
}
