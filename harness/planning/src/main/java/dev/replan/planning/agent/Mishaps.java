package dev.replan.planning.agent;

import org.jspecify.annotations.Nullable;

/** Holds what the user's code throws until a tick is over, so that no step is left half done. */
final class Mishaps {
  private static final int MAX_SUPPRESSED = 8;

  private @Nullable Throwable first;
  private int suppressed;

  @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
  void add(Throwable thrown) {
    if (first == null) {
      first = thrown;
      suppressed = first.getSuppressed().length;
    } else if (thrown != first && suppressed++ < MAX_SUPPRESSED) {
      first.addSuppressed(thrown);
    }
  }

  /** Returns and forgets the first exception, in which later ones are suppressed. */
  @Nullable Throwable take() {
    Throwable taken = first;
    first = null;
    return taken;
  }

  void rethrow() {
    Throwable taken = take();
    if (taken != null) {
      Mishaps.<RuntimeException>raise(taken);
    }
  }

  /** Code in other JVM languages may throw checked exceptions, which go on as they are. */
  @SuppressWarnings("unchecked")
  private static <E extends Throwable> void raise(Throwable thrown) throws E {
    throw (E) thrown;
  }
}
