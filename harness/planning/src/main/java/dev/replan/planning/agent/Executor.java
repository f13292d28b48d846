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

  private final B body;
  private final Blackboard memory;
  private final Map<Action, Skill<B>> skills;
  private final Performance performance;
  private final Forecast forecast;

  private AgentListener listener = new AgentListener() {};
  private @Nullable Course course;
  private int position;
  private Phase phase = Phase.IDLE;

  Executor(Task task, B body, Blackboard memory, Map<Action, Skill<B>> skills) {
    this.body = body;
    this.memory = memory;
    this.skills = skills;
    this.performance = new Performance(task, memory);
    this.forecast = new Forecast(task);
  }

  AgentListener listener() {
    return listener;
  }

  void listen(AgentListener other) {
    listener = other;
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
    memory.noteProgress();
  }

  void drop() {
    breakOff();
    course = null;
    memory.noteProgress();
  }

  /** Drops the course, and tells the listener why. */
  void abandon(String reason) {
    String purpose = Objects.requireNonNull(course).purpose();
    drop();
    listener.abandoned(purpose, reason);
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
    Condition lost = phase == Phase.PERFORM ? performance.lostCondition() : null;
    if (lost != null) {
      breakOff();
      return action() + " needs " + lost;
    }
    StateView outlook = outlook();
    if (phase == Phase.PERFORM && !step().promise().holds(outlook)) {
      return Forecast.shortfall(step(), outlook);
    }
    return forecast.findFlaw(current, firstPending(), outlook);
  }

  /** Moves or performs for one tick. Returns the action if it has failed, and otherwise null. */
  @Nullable Action act() {
    if (course == null || isFinished()) {
      return null;
    }
    Action action = action();
    Status status = skill().range().contains(body, memory) ? perform() : move();
    if (status == Status.RUNNING) {
      return null;
    }
    phase = Phase.IDLE;
    memory.noteProgress();
    if (status == Status.SUCCESS) {
      performance.believeEffects();
      position++;
    }
    listener.ended(action, status);
    return status == Status.FAILURE ? action : null;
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
      enter(Phase.PERFORM);
      performance.begin(step());
    }
    memory.takeReports(true);
    try {
      if (starting) {
        behaviour.start(body, memory);
      }
      return Objects.requireNonNull(behaviour.perform(body, memory), "a behaviour returned null");
    } finally {
      memory.takeReports(false);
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
    memory.noteProgress();
    if (left == Phase.PERFORM) {
      skill().behaviour().cancel(body, memory);
    }
    if (left != Phase.IDLE) {
      listener.ended(action(), Status.RUNNING);
    }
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
