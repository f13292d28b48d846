package dev.replan.pddl.plan;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import java.util.List;

/** What a call on PDDL files ends with. */
public sealed interface FileAnswer {
  /** A plan that nothing has checked yet. */
  record Steps(List<PlanStep> steps, Effort effort) implements FileAnswer {
    public Steps {
      steps = List.copyOf(steps);
    }
  }

  /** Any answer but {@link Answer.Solved}. */
  record NoPlan(Answer answer) implements FileAnswer {
    public NoPlan {
      if (answer instanceof Answer.Solved) {
        throw new IllegalArgumentException("a plan is answered with its steps");
      }
    }
  }
}
