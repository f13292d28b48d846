package dev.replan.report.replay;

import dev.replan.maze.Button;
import dev.replan.maze.Door;
import dev.replan.maze.Grid;
import dev.replan.maze.Maze;
import dev.replan.maze.MazeTask;
import dev.replan.maze.MazeWorld;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A maze as the page draws it. Rooms are numbered row by row, and doors by their place in the list.
 *
 * @param columns the columns' names
 * @param roomFacts for each room, the fact that the agent is there
 * @param moves the two rooms of each move, by the action's name
 * @param moveTime the seconds from a move's start to its end
 */
record MazeView(
    List<String> columns,
    int rows,
    int start,
    int goal,
    List<Integer> roomFacts,
    List<DoorView> doors,
    List<ButtonView> buttons,
    Map<String, List<Integer>> moves,
    double moveTime) {

  /** A door between two rooms, and the fact that it is open. */
  record DoorView(String name, int first, int second, int fact) {}

  /** A button, on the wall of its room that lies in the direction (dx, dy). */
  record ButtonView(
      String action, int room, int dx, int dy, List<Integer> opens, List<Integer> closes) {}

  static Optional<MazeView> of(World world) {
    return world instanceof MazeWorld maze ? Optional.of(of(maze)) : Optional.empty();
  }

  private static MazeView of(MazeWorld world) {
    MazeTask layout = world.layout();
    Maze maze = layout.maze();
    Grid grid = maze.grid();
    List<DoorView> doors = new ArrayList<>();
    Map<Door, Integer> numbers = new HashMap<>();
    for (Door door : maze.doors()) {
      int fact = layout.open(doors.size()).index();
      numbers.put(door, doors.size());
      doors.add(new DoorView(grid.name(door), door.first(), door.second(), fact));
    }
    Map<String, List<Integer>> moves = new LinkedHashMap<>();
    List<ButtonView> buttons = new ArrayList<>();
    for (int room = 0; room < grid.rooms(); room++) {
      for (MazeTask.Exit exit : layout.exits(room)) {
        moves.put(exit.move().name(), List.of(room, exit.room()));
      }
      // Both the map's buttons and the task's pushes are in the order of their rooms.
      for (MazeTask.Push push : layout.pushes(room)) {
        Button button = maze.buttons().get(buttons.size());
        buttons.add(
            new ButtonView(
                push.action().name(),
                room,
                button.side().dx(),
                button.side().dy(),
                button.opens().stream().map(numbers::get).toList(),
                button.closes().stream().map(numbers::get).toList()));
      }
    }
    return new MazeView(
        IntStream.range(0, grid.columns()).mapToObj(Grid::columnName).toList(),
        grid.rows(),
        maze.start(),
        maze.goal(),
        IntStream.range(0, grid.rooms()).mapToObj(room -> layout.at(room).index()).toList(),
        doors,
        buttons,
        moves,
        world.rules().move());
  }
}
