package dev.replan.adapters.protocol;

/** Something that a user's program did wrong. No Java class or line would help to mend it. */
public final class ProgramFault extends RuntimeException {
  public ProgramFault(String cause) {
    super(cause, null, false, false);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // An episode's error is this text.
  public String toString() {
    return String.valueOf(getMessage());
  }
}
