package dev.replan.cli;

/** The exit codes that every command shares. */
final class ExitCode {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  /** The answer is no: the task is unsolvable, the plan invalid, or the second run worse. */
  static final int NO = 3;

  static final int LIMIT = 4;
  static final int INTERRUPTED = 130;

  private ExitCode() {}
}
