package dev.replan.pddl.lifted;

import dev.replan.planning.Answer.Limit;

/** Reading, grounding or validating stopped at a limit. The message is for the user. */
public final class LimitException extends RuntimeException {
  private final Limit limit;

  public LimitException(Limit limit, String message) {
    super(message);
    this.limit = limit;
  }

  public Limit limit() {
    return limit;
  }
}
