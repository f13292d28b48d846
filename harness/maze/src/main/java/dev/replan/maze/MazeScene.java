package dev.replan.maze;

import dev.replan.config.Names;
import dev.replan.maze.layout.Button;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Point;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a replay shows of a maze. Rooms lie one unit apart. */
final class MazeScene {
  private static final Scene.Wording DOOR = new Scene.Wording("opens", "closes", "open", "closed");
  private static final double ROOM = 0.64;
  private static final double FLOOR = 0.24;

  private final MazeTask layout;
  private final Maze maze;
  private final Grid grid;
  private final Scene.Draft scene = Scene.builder();

  private MazeScene(MazeTask layout) {
    this.layout = layout;
    this.maze = layout.maze();
    this.grid = maze.grid();
  }

  static Scene of(MazeTask layout) {
    var drawing = new MazeScene(layout);
    drawing.doors();
    drawing.rooms();
    drawing.names();
    drawing.buttons();
    return drawing.scene.build();
  }

  /** Says what stands between the agent's room and the goal. */
  static String whyLost(MazeTask layout, int room, StateView state) {
    var reach = new Reach(layout);
    reach.explore(room, state);
    String place = "the agent is in " + layout.maze().grid().name(room);
    if (reach.contains(layout.maze().goal())) {
      return place + ", and the way to the goal is open";
    }
    return place
        + (reach.size() == 1
            ? ", and all of that room's doors are closed"
            : ", and closed doors keep it within " + reach.size() + " rooms");
  }

  private void doors() {
    List<Door> doors = maze.doors();
    for (int i = 0; i < doors.size(); i++) {
      Door door = doors.get(i);
      Condition open = layout.open(i).isTrue();
      Shape corridor = across(door, 1.1 - ROOM, 0.24);
      scene
          .add(corridor.in(Paint.GREY, 0.06))
          .add(corridor.in(Paint.GREY, FLOOR).when(open).flashing(Paint.GREEN).meaning("open door"))
          .add(
              across(door, 0.085, 0.37)
                  .in(Paint.INK)
                  .when(open.negate())
                  .flashing(Paint.RED)
                  .meaning("closed door")
                  .titled("door " + grid.name(door)))
          .tell(layout.open(i), grid.name(door), DOOR);
    }
  }

  /** Returns a box in a doorway, measured along the corridor and across it. */
  private Shape across(Door door, double length, double breadth) {
    return grid.row(door.first()) == grid.row(door.second())
        ? Shape.box(centre(door), length, breadth)
        : Shape.box(centre(door), breadth, length);
  }

  private void rooms() {
    Map<Condition, Point> places = new HashMap<>();
    for (int room = 0; room < grid.rooms(); room++) {
      Shape floor = Shape.box(centre(room), ROOM, ROOM).titled("room " + grid.name(room));
      scene.add(room == maze.goal() ? floor.in(Paint.AMBER, 0.4) : floor.in(Paint.GREY, FLOOR));
      scene.omit(layout.at(room));
      places.put(layout.at(room).isTrue(), centre(room));
    }
    scene.add(Sprite.agent().at(places).scaled(0.55));
  }

  private void names() {
    for (int column = 0; column < grid.columns(); column++) {
      name(Point.at(column, -0.55), Grid.columnName(column), 0.8);
    }
    for (int row = 0; row < grid.rows(); row++) {
      name(Point.at(-0.58, row), Integer.toString(row + 1), 0.8);
    }
    if (maze.start() != maze.goal()) {
      name(centre(maze.start()), "start", 0.65);
    }
    name(centre(maze.goal()), "goal", 0.65);
  }

  private void name(Point place, String text, double size) {
    scene.add(Shape.label(place, text).scaled(size).in(Paint.INK, 0.8));
  }

  /** The map's buttons and the task's pushes are both in the order of their rooms. */
  private void buttons() {
    var buttons = maze.buttons().iterator();
    for (int room = 0; room < grid.rooms(); room++) {
      for (MazeTask.Push push : layout.pushes(room)) {
        Button button = buttons.next();
        List<Shape.Link> links = new ArrayList<>();
        for (Door door : button.opens()) {
          links.add(new Shape.Link(centre(door), Paint.GREEN, false, "the button opens"));
        }
        for (Door door : button.closes()) {
          links.add(new Shape.Link(centre(door), Paint.RED, true, "the button closes"));
        }
        scene.add(
            Shape.disc(place(button), 0.06)
                .meaning("button (point at one)")
                .titled(title(button))
                .standsFor(push.action(), links));
      }
    }
  }

  private String title(Button button) {
    String name = "button " + grid.name(button.room()) + " " + Names.of(button.side());
    return name + works("opens", button.opens()) + works("closes", button.closes());
  }

  private String works(String verb, List<Door> doors) {
    List<String> names = doors.stream().map(grid::name).toList();
    return doors.isEmpty() ? "" : "; " + verb + " " + String.join(", ", names);
  }

  /** A button sits beside its corridor, clear of the agent. */
  private Point place(Button button) {
    int dx = button.side().dx();
    int dy = button.side().dy();
    return centre(button.room()).plus(0.24 * dx - 0.15 * dy, 0.24 * dy + 0.15 * dx);
  }

  private Point centre(int room) {
    return Point.at(grid.column(room), grid.row(room));
  }

  private Point centre(Door door) {
    return centre(door.first()).halfwayTo(centre(door.second()));
  }
}
