package dev.replan.pddl.lifted;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A predicate or a function, applied to objects. */
public record GroundAtom(Signature signature, List<Integer> objects) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GroundAtom that
        && signature == that.signature
        && objects.equals(that.objects);
  }

  /** A list's own hash, with its factor of 31, makes pairs of small numbers collide. */
  @Override
  public int hashCode() {
    int hash = signature.hashCode();
    for (int i = 0; i < objects.size(); i++) {
      hash = hash * 1_000_003 + objects.get(i);
    }
    return hash;
  }
}
