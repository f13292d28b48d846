package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Route;
import org.jspecify.annotations.Nullable;

/** A node of a {@link WalkTree}: a route that is one move longer than its parent's. */
final class WalkNode {
  private static final WalkNode[] NO_CHILDREN = {};

  final Route route;
  final @Nullable WalkNode parent;

  /** Whether the walk has been in its last room before. */
  final boolean returns;

  /** When the agent is at the end of the walk, in seconds from the root. */
  double arrival;

  /** The share of the worth that is left after the last move and the push that it needs. */
  double discount = 1;

  /** The chance to get through the last door, for an agent that has come as far as the parent. */
  double chance = 1;

  /** That chance if the door is closed when the agent leaves the root. */
  double chanceIfClosed;

  /** What is added if it is open then. It is 0 if something later on the walk settles the door. */
  double gainIfOpen;

  /** Roughly how likely the agent is to come here, discounted for the time. */
  double weight = 1;

  /** The order of growth: the weight, times a guess at what the rest of the way leaves of it. */
  double rank;

  /** Whether other walks stand for all that can be done in its last room, but for waiting there. */
  boolean pruned;

  /** One for each exit of the last room, once the walk is expanded. */
  WalkNode[] children = NO_CHILDREN;

  /** The worth of getting through the last door, as seen from before the move. */
  double worth;

  /** The worth of waiting in the last room. */
  double waiting;

  WalkNode(Route route, @Nullable WalkNode parent, boolean returns) {
    this.route = route;
    this.parent = parent;
    this.returns = returns;
  }

  int room() {
    return route.room();
  }

  int door() {
    return route.door();
  }

  boolean isExpanded() {
    return children.length > 0;
  }
}
