package dev.replan.maze.internal.route;

import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.BoolFact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;

/** What a search looks up in a map. None of it depends on which doors are open. */
public final class Atlas {
  /** The distance of a room that walls cut off from the goal. */
  public static final int CUT_OFF = -1;

  /** A button counts as useful in the rooms this near a door that it opens. */
  private static final int NEAR = 4;

  private final MazeTask layout;
  private final int[] distances;
  private final int greatestDistance;
  private final List<List<Switch>> openers = new ArrayList<>();
  private final List<List<Switch>> buttons = new ArrayList<>();
  private final RoomSet[] rooms;
  private final RoomSet[] openerRooms;
  private final RoomSet[] useful;

  public Atlas(MazeTask layout) {
    Grid grid = layout.maze().grid();
    this.layout = layout;
    this.distances = distancesToGoal(layout);
    this.greatestDistance = Arrays.stream(distances).max().orElse(0);
    this.rooms = new RoomSet[grid.rooms()];
    this.useful = new RoomSet[grid.rooms()];
    this.openerRooms = new RoomSet[layout.doorCount()];
    Arrays.setAll(rooms, room -> RoomSet.of(grid, room));
    Arrays.fill(useful, RoomSet.EMPTY);
    Arrays.fill(openerRooms, RoomSet.EMPTY);
    for (int door = 0; door < layout.doorCount(); door++) {
      openers.add(new ArrayList<>());
    }
    for (int room = 0; room < grid.rooms(); room++) {
      buttons.add(new ArrayList<>());
      layout.pushes(room).forEach(this::addButton);
    }
    List<Door> doors = layout.maze().doors();
    for (int door = 0; door < doors.size(); door++) {
      markUseful(grid, doors.get(door), openerRooms[door]);
    }
  }

  public MazeTask layout() {
    return layout;
  }

  /** Returns the moves from a room to the goal when every door is open, or {@link #CUT_OFF}. */
  public int distance(int room) {
    return distances[room];
  }

  public int rooms() {
    return distances.length;
  }

  /** Returns the distance of the room that is farthest from the goal. */
  public int greatestDistance() {
    return greatestDistance;
  }

  /** Returns the rooms up to so many moves from the goal, nearest first. */
  public int[] roomsWithin(int moves) {
    return IntStream.range(0, rooms())
        .filter(room -> distances[room] != CUT_OFF && distances[room] <= moves)
        .boxed()
        .sorted(Comparator.comparingInt(this::distance))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  public List<Switch> buttons(int room) {
    return buttons.get(room);
  }

  /** Returns the buttons that open a door. */
  public List<Switch> openers(int door) {
    return openers.get(door);
  }

  RoomSet only(int room) {
    return rooms[room];
  }

  RoomSet openerRooms(int door) {
    return openerRooms[door];
  }

  /** Returns the rooms with a button that opens a door near this one. */
  RoomSet usefulFor(int room) {
    return useful[room];
  }

  private void addButton(MazeTask.Push push) {
    BitSet opens = numbers(push.opens());
    Switch button = new Switch(push.room(), push.action(), opens, numbers(push.closes()));
    buttons.get(push.room()).add(button);
    opens.stream()
        .forEach(
            door -> {
              openers.get(door).add(button);
              openerRooms[door] = openerRooms[door].plus(rooms[push.room()]);
            });
  }

  private BitSet numbers(List<BoolFact> doors) {
    BitSet numbers = new BitSet();
    doors.forEach(door -> numbers.set(layout.door(door)));
    return numbers;
  }

  private void markUseful(Grid grid, Door door, RoomSet places) {
    int lastRow = Math.min(grid.rows() - 1, grid.row(door.second()) + NEAR);
    int lastColumn = Math.min(grid.columns() - 1, grid.column(door.second()) + NEAR);
    for (int row = Math.max(0, grid.row(door.first()) - NEAR); row <= lastRow; row++) {
      for (int x = Math.max(0, grid.column(door.first()) - NEAR); x <= lastColumn; x++) {
        int room = row * grid.columns() + x;
        if (Math.min(grid.distance(room, door.first()), grid.distance(room, door.second()))
            <= NEAR) {
          useful[room] = useful[room].plus(places);
        }
      }
    }
  }

  private static int[] distancesToGoal(MazeTask layout) {
    int[] distances = new int[layout.maze().grid().rooms()];
    Arrays.fill(distances, CUT_OFF);
    distances[layout.maze().goal()] = 0;
    Queue<Integer> queue = new ArrayDeque<>(List.of(layout.maze().goal()));
    while (!queue.isEmpty()) {
      int room = queue.remove();
      for (MazeTask.Exit exit : layout.exits(room)) {
        if (distances[exit.room()] == CUT_OFF) {
          distances[exit.room()] = distances[room] + 1;
          queue.add(exit.room());
        }
      }
    }
    return distances;
  }
}
