package dev.replan.worlds.hybrid;

/** The nanoseconds that the outlook's own steps typically take, by which they are charged. */
final class Work {
  static final int TO_READ_A_PART = 150;
  static final int TO_WATCH_A_FACT = 8;
  static final int TO_TEST = 15;
  static final int TO_APPLY = 80;
  static final int TO_PRICE = 400;
  static final int TO_STORE = 250;
  static final int TO_COPY_A_WORD = 8;
  static final int TO_WEIGH = 12;

  /** So many outcomes fit the processor's cache. Any more take four times as long. */
  private static final long IN_CACHE = 10_000;

  private Work() {}

  static long toWeigh(long outcomes) {
    return TO_WEIGH * (outcomes + 3 * Math.max(0, outcomes - IN_CACHE));
  }
}
