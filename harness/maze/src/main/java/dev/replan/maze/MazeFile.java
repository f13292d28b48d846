package dev.replan.maze;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.config.YamlText;
import dev.replan.maze.layout.Button;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.maze.layout.Side;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and writes the map format. */
public final class MazeFile {
  private static final int FORMAT = 1;

  private final Grid grid;
  private final Set<Door> walls = new HashSet<>();

  private MazeFile(Grid grid) {
    this.grid = grid;
  }

  public static Maze read(Path file) {
    return read(YamlFiles.read(file));
  }

  public static Maze read(Setting root) {
    YamlFiles.checkFormat(root, FORMAT);
    if (root.find("worlds").isPresent()) {
      throw root.error("this is an experiment file, but a map is needed here");
    }
    root.allowOnly("format", "size", "start", "goal", "buttons", "open", "walls");
    return new MazeFile(root.get("size").parse(Grid::parse)).maze(root);
  }

  /** The text seeds the map's episodes, so its layout must not change. */
  public static String write(Maze maze) {
    Grid grid = maze.grid();
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("format", FORMAT);
    map.put("size", grid.toString());
    map.put("start", grid.name(maze.start()));
    map.put("goal", grid.name(maze.goal()));
    putDoors(map, "open", grid, maze.open());
    putDoors(map, "walls", grid, maze.walls());
    map.put("buttons", maze.buttons().stream().map(button -> values(button, grid)).toList());
    return YamlText.file(map);
  }

  private static Map<String, Object> values(Button button, Grid grid) {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("room", grid.name(button.room()));
    values.put("side", button.side());
    putDoors(values, "opens", grid, button.opens());
    putDoors(values, "closes", grid, button.closes());
    return values;
  }

  private static void putDoors(
      Map<String, Object> map, String key, Grid grid, Collection<Door> doors) {
    if (!doors.isEmpty()) {
      map.put(key, doors.stream().map(grid::name).toList());
    }
  }

  private Maze maze(Setting root) {
    walls.addAll(doors(root, "walls"));
    int start = root.find("start").map(room -> room.parse(grid::parseRoom)).orElse(0);
    int goal = root.find("goal").map(room -> room.parse(grid::parseRoom)).orElse(grid.rooms() - 1);
    List<Button> buttons = new ArrayList<>();
    Set<String> places = new HashSet<>();
    for (Setting entry : root.find("buttons").map(Setting::items).orElse(List.of())) {
      Button button = button(entry);
      String place = place(button.room(), button.side());
      if (!places.add(place)) {
        throw entry.error("there is already a button on " + place);
      }
      buttons.add(button);
    }
    return new Maze(grid, start, goal, buttons, Set.copyOf(doors(root, "open")), walls);
  }

  private Button button(Setting entry) {
    entry.allowOnly("room", "side", "opens", "closes");
    int room = entry.get("room").parse(grid::parseRoom);
    Side side = entry.get("side").choice(Side.class);
    int other = grid.neighbour(room, side);
    if (other == Grid.OUTSIDE || walls.contains(Door.between(room, other))) {
      throw entry
          .get("side")
          .error(
              "a button stands at the end of a corridor, and " + place(room, side) + " has none");
    }
    Button button = new Button(room, side, doors(entry, "opens"), doors(entry, "closes"));
    Set<Door> opened = new HashSet<>(button.opens());
    for (Door door : button.closes()) {
      if (opened.contains(door)) {
        throw entry.get("closes").error("this button both opens and closes " + grid.name(door));
      }
    }
    return button;
  }

  private List<Door> doors(Setting parent, String key) {
    List<Door> doors = new ArrayList<>();
    for (Setting item : parent.find(key).map(Setting::items).orElse(List.of())) {
      Door door = item.parse(grid::parseDoor);
      if (walls.contains(door)) {
        throw item.error(grid.name(door) + " is listed under walls, so it has no door");
      }
      doors.add(door);
    }
    return doors;
  }

  private String place(int room, Side side) {
    return "the " + Names.of(side) + " side of " + grid.name(room);
  }
}
