package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which targets fill one agent's slots of one role. */
final class RoleSlots<B, T> {
  private final TrackedRole<B, T> shared;
  private final Tracker<B, T> tracker;
  private final List<Slot<T>> slots;
  private final B body;
  private final Blackboard memory;
  private final Bindings<B> agent;

  /** The slots that the rest of the plan uses. */
  private final boolean[] held;

  private final boolean[] seen;
  private final long[] filledAt;
  private final List<T> nearest;
  private final double[] distances;
  private @Nullable Claims claims;

  RoleSlots(TrackedRole<B, T> shared, B body, Blackboard memory, Bindings<B> agent) {
    this.shared = shared;
    this.tracker = shared.tracker();
    this.slots = tracker.role().slots();
    this.body = body;
    this.memory = memory;
    this.agent = agent;
    this.held = new boolean[slots.size()];
    this.seen = new boolean[slots.size()];
    this.filledAt = new long[slots.size()];
    this.nearest = new ArrayList<>(slots.size() + 1);
    this.distances = new double[slots.size() + 1];
  }

  int period() {
    return tracker.period();
  }

  void update() {
    look();
    int free = 0;
    for (int i = 0; i < held.length; i++) {
      if (held[i] && !seen[i]) {
        agent.lose(target(i) + " is gone");
        release(i);
      }
      free += held[i] ? 0 : 1;
    }
    while (nearest.size() > free) {
      nearest.remove(nearest.size() - 1);
    }
    for (int i = 0; i < held.length; i++) {
      T target = target(i);
      if (!held[i] && target != null && !nearest.remove(target)) {
        fill(i, null);
      }
    }
    for (int i = 0; i < held.length; i++) {
      if (target(i) == null && !nearest.isEmpty()) {
        fill(i, nearest.remove(0));
      }
      memory.set(slots.get(i).filled(), target(i) != null);
    }
    for (int i = 0; i < held.length; i++) {
      T target = target(i);
      if (target != null) {
        tracker.describe(body, target, slots.get(i), memory);
      }
    }
  }

  /** Notes which held targets are still there, and lists the nearest of the other candidates. */
  private void look() {
    if (claims == null) {
      claims = tracker.claims(body);
    }
    Arrays.fill(seen, false);
    nearest.clear();
    List<? extends T> candidates = tracker.candidates(body);
    for (int c = 0; c < candidates.size(); c++) {
      T candidate = candidates.get(c);
      if (!recognise(candidate)) {
        consider(candidate);
      }
    }
  }

  private boolean recognise(T candidate) {
    for (int i = 0; i < held.length; i++) {
      if (held[i] && candidate.equals(target(i))) {
        seen[i] = true;
        return true;
      }
    }
    return false;
  }

  private void consider(T candidate) {
    double distance = tracker.distance(body, candidate);
    int place = nearest.size();
    while (place > 0 && distance < distances[place - 1]) {
      place--;
    }
    if (place < held.length && !nearest.contains(candidate) && !isDenied(candidate)) {
      System.arraycopy(distances, place, distances, place + 1, nearest.size() - place);
      distances[place] = distance;
      nearest.add(place, candidate);
      if (nearest.size() > held.length) {
        nearest.remove(held.length);
      }
    }
  }

  private void fill(int slot, @Nullable T target) {
    memory.fill(slots.get(slot), target);
    filledAt[slot] = memory.tick();
    List<Fact> properties = shared.properties().get(slot);
    for (int i = 0; i < properties.size(); i++) {
      memory.forget(properties.get(i));
    }
  }

  boolean hasTaken() {
    for (int i = 0; i < held.length; i++) {
      T target = target(i);
      if (!held[i] && target != null && isDenied(target)) {
        return true;
      }
    }
    return false;
  }

  /** Holds the targets of the steps from {@code first} on. Says which is not to be had, if any. */
  @Nullable String hold(List<Action> steps, int first) {
    String denied = null;
    for (int i = 0; i < held.length; i++) {
      T target = target(i);
      if (!isUsed(i, steps, first)) {
        release(i);
      } else if (target == null) {
        denied = slots.get(i) + " is empty";
      } else if (!held[i]) {
        held[i] = claims == null || claims.take(target, agent);
        denied = held[i] ? denied : target + " is taken";
      }
    }
    return denied;
  }

  private boolean isUsed(int slot, List<Action> steps, int first) {
    for (int i = first; i < steps.size(); i++) {
      if (uses(steps.get(i), slot)) {
        return true;
      }
    }
    return false;
  }

  private void release(int slot) {
    if (held[slot] && claims != null) {
      claims.release(Objects.requireNonNull(target(slot)));
    }
    held[slot] = false;
  }

  boolean hasNewTarget(Action action, long tick) {
    for (int i = 0; i < held.length; i++) {
      if (filledAt[i] > tick && uses(action, i)) {
        return true;
      }
    }
    return false;
  }

  Stream<String> targetsOf(Action action) {
    return IntStream.range(0, held.length)
        .filter(slot -> uses(action, slot))
        .mapToObj(slot -> String.valueOf(target(slot)));
  }

  private boolean uses(Action action, int slot) {
    return shared.users().get(slot).get(action.index());
  }

  private boolean isDenied(T target) {
    return claims != null && claims.isDenied(target, agent);
  }

  private @Nullable T target(int slot) {
    return memory.get(slots.get(slot));
  }

  @SuppressWarnings("unchecked") // The game's ids give back what they were given.
  void transfer(Archive archive) {
    for (int i = 0; i < held.length; i++) {
      memory.fill(slots.get(i), (T) archive.object(target(i)));
      filledAt[i] = archive.number(filledAt[i]);
    }
    if (claims == null && archive.isLoading()) {
      claims = tracker.claims(body);
    }
  }
}
