package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.Switch;
import dev.replan.maze.layout.MazeTask.Exit;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a walk's next move its chance, from the last time that the door's state is known. */
final class MovePricer {
  /** A push must add this to a door's chance, since it may close others that the walk will need. */
  private static final double LEAST_GAIN = 0.05;

  /** A button that is more moves away than this is no help if its door closes. */
  private static final int FARTHEST_BUTTON = 10;

  private static final int TOO_FAR = Integer.MAX_VALUE;

  private final Atlas atlas;
  private final DoorChain chain;
  private final double[] doors;
  private final int[] movesToRoom;
  private final boolean chargesFirstPushes;

  private MovePricer(Atlas atlas, DoorChain chain, double[] doors, boolean chargesFirstPushes) {
    this.atlas = atlas;
    this.chain = chain;
    this.doors = doors;
    this.chargesFirstPushes = chargesFirstPushes;
    this.movesToRoom = new int[atlas.rooms()];
    Arrays.fill(movesToRoom, TOO_FAR);
  }

  /** Prices walks from any room, given each door's chance of being open when they start. */
  static MovePricer anywhere(Atlas atlas, DoorChain chain, double[] doors) {
    return new MovePricer(atlas, chain, doors, true);
  }

  /** Prices walks from the agent's room, whose pushes {@link Departure} chooses and charges. */
  static MovePricer from(int room, Atlas atlas, DoorChain chain, double[] doors) {
    MovePricer pricer = new MovePricer(atlas, chain, doors, false);
    pricer.measureFrom(room);
    return pricer;
  }

  /** Prices a move, with a push added on the way if that makes its door likelier to be open. */
  WalkNode move(WalkNode from, Exit exit) {
    WalkNode plain = move(from, List.of(), exit);
    Route pushing = plain.chance < 1 - LEAST_GAIN ? from.route.thenWithPush(atlas, exit) : null;
    if (pushing == null) {
      return plain;
    }
    WalkNode helped = new WalkNode(pushing, from, plain.returns);
    priceAfterPush(helped, from, pushing.support(), true);
    double needed = 1 - plain.chance;
    boolean charged = chargesFirstPushes || pushing.support() > 0;
    helped.arrival = plain.arrival + needed * chain.pushSeconds();
    helped.discount = plain.discount * (charged ? 1 - needed * (1 - chain.pushWorth()) : 1);
    return helped.chance > plain.chance + LEAST_GAIN ? helped : plain;
  }

  /** Prices a move after exactly these pushes in the room that it leaves. */
  WalkNode move(WalkNode from, List<Switch> pushes, Exit exit) {
    Route route = from.route.then(atlas, pushes, exit);
    WalkNode next = new WalkNode(route, from, from.route.passes(atlas, exit.room()));
    next.arrival = from.arrival + chain.moveSeconds() + pushes.size() * chain.pushSeconds();
    next.discount = chain.moveWorth();
    Route.Push last = route.lastPushOn(exit.door());
    WalkNode walked = next.returns ? lastThrough(from, exit.door()) : null;
    if (walked != null && (last == null || last.step() < walked.route.length())) {
      next.chance = chain.passOpen(from.arrival - walked.arrival + chain.moveSeconds() / 2);
    } else if (last != null) {
      priceAfterPush(next, from, last.step(), last.button().opens(exit.door()));
    } else {
      priceUntouched(next, from);
    }
    return next;
  }

  private void priceAfterPush(WalkNode next, WalkNode from, int step, boolean opens) {
    WalkNode at = from;
    while (at.route.length() > step && at.parent != null) {
      at = at.parent;
    }
    double age = from.arrival - at.arrival;
    double ifClosed = byLuck(from, age);
    next.chance = opens ? chain.passTended(age, 0) : ifClosed;
    if (step == 0) {
      next.chanceIfClosed = ifClosed;
      next.gainIfOpen = (opens ? next.chance : chain.passOpen(age)) - ifClosed;
    }
  }

  private void priceUntouched(WalkNode next, WalkNode from) {
    double open = doors[next.door()];
    boolean likely = open > 0.5;
    int moves = likely ? movesToButton(next.door()) : TOO_FAR;
    double ifOpen =
        moves == TOO_FAR ? chain.passOpen(from.arrival) : chain.passTended(from.arrival, moves);
    next.chanceIfClosed = byLuck(from, from.arrival);
    next.gainIfOpen = likely || !from.returns ? ifOpen - next.chanceIfClosed : 0;
    next.chance = next.chanceIfClosed + open * next.gainIfOpen;
  }

  /** A walk gets this chance once a room, or pacing to and fro would seem to open doors. */
  private double byLuck(WalkNode from, double age) {
    return from.returns ? 0 : chain.passClosed(age);
  }

  private static @Nullable WalkNode lastThrough(WalkNode from, int door) {
    WalkNode at = from;
    while (at != null && at.door() != door) {
      at = at.parent;
    }
    return at;
  }

  private int movesToButton(int door) {
    int moves = TOO_FAR;
    List<Switch> openers = atlas.openers(door);
    for (int i = 0; i < openers.size(); i++) {
      moves = Math.min(moves, movesToRoom[openers.get(i).room()]);
    }
    return moves;
  }

  private void measureFrom(int room) {
    int[] queue = new int[movesToRoom.length];
    queue[0] = room;
    movesToRoom[room] = 0;
    int size = 1;
    for (int head = 0; head < size && movesToRoom[queue[head]] < FARTHEST_BUTTON; head++) {
      for (Exit exit : atlas.layout().exits(queue[head])) {
        if (doors[exit.door()] > 0.5 && movesToRoom[exit.room()] == TOO_FAR) {
          movesToRoom[exit.room()] = movesToRoom[queue[head]] + 1;
          queue[size++] = exit.room();
        }
      }
    }
  }
}
