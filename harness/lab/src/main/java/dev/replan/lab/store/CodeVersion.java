package dev.replan.lab.store;

import java.util.Optional;

/**
 * The fingerprints of what ran an episode. Each is empty where there is no such part.
 *
 * @param agent of the plugins behind the agent and its planner
 * @param world of the plugins behind the world
 * @param program of an outside planner's files and of its entry under {@code planners:}
 */
public record CodeVersion(String replan, String agent, String world, String program) {
  /** The option that runs episodes again which other code ran. */
  public static final String OPTION = "--rerun-changed";

  /** Stands for a fingerprint in a row from a store of format 1. */
  static final String UNKNOWN = "unknown";

  /** Returns whether the fingerprints of Replan and of the plugins were recorded. */
  public boolean isKnown() {
    return !replan.equals(UNKNOWN);
  }

  /**
   * Returns whether the agent's or the world's plugin is known to be another than in {@code now}.
   */
  public boolean hasOtherPlugins(CodeVersion now) {
    return isKnown() && !(agent.equals(now.agent) && world.equals(now.world));
  }

  /** Names what differs from the code in use now, leaving an outside planner's program aside. */
  public Optional<String> difference(CodeVersion now) {
    if (hasOtherPlugins(now)) {
      return Optional.of(
          "another build of the " + (agent.equals(now.agent) ? "world's" : "agent's") + " plugin");
    }
    if (replan.equals(now.replan)) {
      return Optional.empty();
    }
    return Optional.of(isKnown() ? "another build of Replan" : "an earlier release of Replan");
  }
}
