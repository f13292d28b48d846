package dev.replan.maze.internal.route;

/**
 * Lets a search enter a room again only by a route that has passed a useful button which no earlier
 * route to it had: novelty pruning (Lipovetzky and Geffner, 2012) on pairs of rooms. That allows
 * detours to buttons, and makes the search incomplete.
 */
public final class RoomNovelty {
  private final Atlas atlas;
  private final int routesPerRoom;
  private final int[] entries;
  private final RoomSet[] unseen;
  private final int[] entered;
  private int enteredCount;

  public RoomNovelty(Atlas atlas, int routesPerRoom) {
    int rooms = atlas.rooms();
    this.atlas = atlas;
    this.routesPerRoom = routesPerRoom;
    this.entries = new int[rooms];
    this.unseen = new RoomSet[rooms];
    this.entered = new int[rooms];
  }

  /** Says whether a route that ends in a room, or next to it, may go on from that room. */
  public boolean admits(int room, Route route) {
    return entries[room] == 0
        || (entries[room] < routesPerRoom && route.visited().meets(unseen[room]));
  }

  /** Returns how many routes have gone on from a room. */
  public int entries(int room) {
    return entries[room];
  }

  /** Notes that the search goes on from the end of a route. */
  public void enter(Route route) {
    int room = route.room();
    if (entries[room]++ == 0) {
      entered[enteredCount++] = room;
      unseen[room] = atlas.usefulFor(room);
    }
    unseen[room] = unseen[room].minus(route.visited());
  }

  /** Forgets all routes, for a new search. */
  public void clear() {
    while (enteredCount > 0) {
      entries[entered[--enteredCount]] = 0;
    }
  }
}
