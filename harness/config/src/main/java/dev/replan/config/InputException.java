package dev.replan.config;

/** A fault in what the user gave. Its message is shown as it is, and the command exits with 2. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  /** A fault in a file as a whole. */
  public InputException(String file, String cause) {
    super(file + ": " + cause);
  }

  /** A fault on a line, counted from 1. */
  public InputException(String file, int line, String cause) {
    super(file + ":" + line + ": " + cause);
  }
}
