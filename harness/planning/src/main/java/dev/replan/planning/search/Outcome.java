package dev.replan.planning.search;

import dev.replan.planning.Answer;

/** How a search ends, before its steps are turned into the task's actions. */
sealed interface Outcome {
  Answer toAnswer(Transitions transitions, Meter meter);

  /** The numbers of the actions that lead to the goal. */
  record Found(IntList steps) implements Outcome {
    @Override
    public Answer toAnswer(Transitions transitions, Meter meter) {
      return new Answer.Solved(transitions.toPlan(steps), meter.effort());
    }
  }

  /** No state is left to search. */
  record Exhausted() implements Outcome {
    @Override
    public Answer toAnswer(Transitions transitions, Meter meter) {
      String reason =
          meter.effort().expansions() == 0
              ? "the goal is out of reach even if no action undoes anything"
              : "every reachable state was searched";
      return new Answer.Unsolvable(reason, meter.effort());
    }
  }

  /** A limit was reached. */
  record Stopped(Answer.Limit limit) implements Outcome {
    @Override
    public Answer toAnswer(Transitions transitions, Meter meter) {
      return meter.gaveUp(limit);
    }
  }
}
