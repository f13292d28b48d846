package dev.replan.planning.agent;

import java.util.HashMap;
import java.util.Map;

/**
 * Who has taken which target. A game world keeps one, and {@link Tracker#claiming} hands it to the
 * agents. A claim lasts for as long as a remaining step of its holder's plan uses the target.
 */
public final class Claims {
  /** An agent may hold one target through several roles. */
  private static final class Claim {
    final Object agent;
    int holds = 1;

    Claim(Object agent) {
      this.agent = agent;
    }
  }

  private final Map<Object, Claim> claims = new HashMap<>();

  public synchronized boolean isClaimed(Object target) {
    return claims.containsKey(target);
  }

  /** Returns how many targets are claimed. */
  public synchronized int size() {
    return claims.size();
  }

  synchronized boolean isDenied(Object target, Object agent) {
    Claim claim = claims.get(target);
    return claim != null && claim.agent != agent;
  }

  synchronized boolean take(Object target, Object agent) {
    Claim claim = claims.get(target);
    if (claim == null) {
      claims.put(target, new Claim(agent));
    } else if (claim.agent == agent) {
      claim.holds++;
    }
    return claim == null || claim.agent == agent;
  }

  synchronized void release(Object target) {
    Claim claim = claims.get(target);
    if (claim != null && --claim.holds == 0) {
      claims.remove(target);
    }
  }
}
