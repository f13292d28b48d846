package dev.replan.worlds;

/**
 * The rules that outrank an agent's own logic, in worlds that have them.
 *
 * @param h1 follow a clear path to the goal
 * @param h2 push a button in this room that opens a closed door and closes no open one
 */
public record Reflexes(boolean h1, boolean h2) {
  public static final Reflexes NONE = new Reflexes(false, false);
  public static final Reflexes H1 = new Reflexes(true, false);
  public static final Reflexes BOTH = new Reflexes(true, true);
}
