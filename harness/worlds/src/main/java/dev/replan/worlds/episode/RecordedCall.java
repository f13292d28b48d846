package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import java.util.List;

/**
 * A planner call as plain data, from which a replay gets the same answer at the same time.
 *
 * @param steps the plan, as indices of the task's actions
 * @param detail the reason or the limit, for an answer that is not a plan
 * @param seconds the simulated time charged
 */
public record RecordedCall(
    Kind kind, List<Integer> steps, String detail, Effort effort, double seconds) {

  /** The kinds of {@link Answer}, and thinking that has only a price. */
  public enum Kind {
    SOLVED,
    UNSOLVABLE,
    GAVE_UP,
    FAILED,
    PRICE
  }

  static RecordedCall price(double seconds) {
    return new RecordedCall(Kind.PRICE, List.of(), "", Effort.NONE, seconds);
  }

  static RecordedCall of(Answer answer, double seconds) {
    Effort effort = answer.effort();
    if (answer instanceof Answer.Solved solved) {
      List<Integer> steps = solved.plan().steps().stream().map(Action::index).toList();
      return new RecordedCall(Kind.SOLVED, steps, "", effort, seconds);
    }
    if (answer instanceof Answer.Unsolvable unsolvable) {
      return new RecordedCall(Kind.UNSOLVABLE, List.of(), unsolvable.reason(), effort, seconds);
    }
    if (answer instanceof Answer.GaveUp gaveUp) {
      return new RecordedCall(Kind.GAVE_UP, List.of(), gaveUp.limit().name(), effort, seconds);
    }
    String reason = ((Answer.Failed) answer).reason();
    return new RecordedCall(Kind.FAILED, List.of(), reason, effort, seconds);
  }

  Answer answer(Task task) {
    return switch (kind) {
      case SOLVED ->
          new Answer.Solved(new Plan(steps.stream().map(task.actions()::get).toList()), effort);
      case UNSOLVABLE -> new Answer.Unsolvable(detail, effort);
      case GAVE_UP -> new Answer.GaveUp(Answer.Limit.valueOf(detail), effort);
      case FAILED -> new Answer.Failed(detail, effort);
      case PRICE ->
          throw new IllegalStateException("the agent calls its planner where it did not before");
    };
  }
}
