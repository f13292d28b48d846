package dev.replan.worlds.episode;

import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.HashMap;
import java.util.Map;

/** Ends an episode whose agent goes round in circles while no simulated time passes. */
final class LoopGuard {
  private static final int MOST_LOOKS = 10_000_000;
  private static final int MOST_THOUGHTS = 100_000;
  private static final int MOST_QUESTIONS = 10_000;

  /** A question may be asked twice for a good reason, such as a planner's own chance. */
  private static final int MOST_REPEATS = 100;

  private record Question(Task task, State from) {}

  private final Map<Question, Integer> asked = new HashMap<>();
  private double moment = -1;
  private int looks;
  private int thoughts;

  /** Notes that the agent asks whether the episode is over. */
  void look(double now) {
    moveTo(now);
    check(++looks <= MOST_LOOKS, "the agent neither acts nor waits");
  }

  /** Notes thinking of the agent's own. */
  void think(double now) {
    moveTo(now);
    check(++thoughts <= MOST_THOUGHTS, "the agent keeps thinking");
  }

  /** Notes a call to the planner. */
  void ask(double now, Task task, State from) {
    moveTo(now);
    int repeats = asked.merge(new Question(task, from), 1, Integer::sum);
    check(
        repeats <= MOST_REPEATS && asked.size() <= MOST_QUESTIONS,
        "the agent keeps calling its planner");
  }

  private void moveTo(double now) {
    if (now != moment) {
      moment = now;
      looks = 0;
      thoughts = 0;
      asked.clear();
    }
  }

  private static void check(boolean sound, String symptom) {
    if (!sound) {
      throw new IllegalStateException(symptom + " and lets no time pass");
    }
  }
}
