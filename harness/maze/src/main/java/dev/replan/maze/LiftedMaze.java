package dev.replan.maze;

import dev.replan.config.Names;
import dev.replan.config.TextFiles;
import dev.replan.maze.layout.Button;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Maze;
import dev.replan.pddl.write.GroundPddl;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a map as a problem of the readable domain in {@code domains/maze}. */
public final class LiftedMaze {
  private static final String PROBLEM =
      """
      (define (problem maze-%s)
        (:domain maze)
        (:objects
          %s)
        (:init
          %s)
        (:goal (at %s)))
      """;
  private static final String NEXT_LINE = "\n    ";

  private final Maze maze;

  private LiftedMaze(Maze maze) {
    this.maze = maze;
  }

  public static GroundPddl.Texts write(Maze maze) {
    String domain = TextFiles.resource(LiftedMaze.class, "domain.pddl");
    return new GroundPddl.Texts(domain, new LiftedMaze(maze).problem());
  }

  private String problem() {
    List<String> objects = new ArrayList<>();
    declare(objects, IntStream.range(0, maze.grid().rooms()).mapToObj(this::room), "room");
    declare(objects, maze.doors().stream().map(this::door), "door");
    declare(objects, maze.buttons().stream().map(this::button), "button");

    List<String> init = new ArrayList<>(List.of(atom("at", room(maze.start()))));
    maze.open().forEach(door -> init.add(atom("open", door(door))));
    for (Door door : maze.doors()) {
      String first = room(door.first());
      String second = room(door.second());
      init.add(
          atom("leads", door(door), first, second)
              + " "
              + atom("leads", door(door), second, first));
    }
    for (Button button : maze.buttons()) {
      List<String> atoms =
          new ArrayList<>(List.of(atom("in", button(button), room(button.room()))));
      button.opens().forEach(door -> atoms.add(atom("opens", button(button), door(door))));
      button.closes().forEach(door -> atoms.add(atom("closes", button(button), door(door))));
      init.add(String.join(" ", atoms));
    }
    return PROBLEM.formatted(
        maze.grid(),
        String.join(NEXT_LINE, objects),
        String.join(NEXT_LINE, init),
        room(maze.goal()));
  }

  private static void declare(List<String> lines, Stream<String> objects, String type) {
    String names = objects.collect(Collectors.joining(" "));
    if (!names.isEmpty()) {
      lines.add(names + " - " + type);
    }
  }

  private static String atom(String... words) {
    return "(" + String.join(" ", words) + ")";
  }

  private String room(int room) {
    return maze.grid().name(room).toLowerCase(Locale.ROOT);
  }

  private String door(Door door) {
    return room(door.first()) + "-" + room(door.second());
  }

  private String button(Button button) {
    return room(button.room()) + "-" + Names.of(button.side());
  }
}
