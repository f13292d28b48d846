package dev.replan.maze.layout;

import dev.replan.config.Names;
import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A map as a ground task, and the way back from facts and actions to rooms, doors and buttons. As
 * in the paper there is a fact for each room and door, two moves a door, and a push for each button
 * with an effect. Doors are numbered as in {@link Maze#doors()}.
 */
public final class MazeTask {
  /** A way out of a room. */
  public record Exit(int door, int room, Action move) {}

  /** A button with its action and the doors that it works. */
  public record Push(int room, List<BoolFact> opens, List<BoolFact> closes, Action action) {}

  private final Maze maze;
  private final Task task;
  private final List<BoolFact> at = new ArrayList<>();
  private final List<BoolFact> open = new ArrayList<>();
  private final List<List<Exit>> exits = new ArrayList<>();
  private final List<List<Push>> pushes = new ArrayList<>();
  private final List<Integer> destinations = new ArrayList<>();

  public MazeTask(String name, Maze maze) {
    this.maze = maze;
    TaskBuilder builder = Task.builder(name);
    for (int room = 0; room < maze.grid().rooms(); room++) {
      at.add(builder.bool("at " + symbol(room)));
      exits.add(new ArrayList<>());
      pushes.add(new ArrayList<>());
    }
    List<Door> doors = maze.doors();
    Map<Door, BoolFact> byDoor = new HashMap<>();
    for (Door door : doors) {
      BoolFact fact = builder.bool("open " + symbol(door.first()) + " " + symbol(door.second()));
      open.add(fact);
      byDoor.put(door, fact);
      builder.initially(fact.set(maze.open().contains(door)));
      declareMove(builder, door.first(), door.second(), fact);
      declareMove(builder, door.second(), door.first(), fact);
    }
    for (Button button : maze.buttons()) {
      ActionBuilder push =
          builder
              .action("push " + symbol(button.room()) + " " + Names.of(button.side()))
              .requires(at(button.room()).isTrue());
      facts(button.opens(), byDoor).forEach(door -> push.causes(door.set(true)));
      facts(button.closes(), byDoor).forEach(door -> push.causes(door.set(false)));
    }
    task = builder.initially(at(maze.start()).set(true)).goal(at(maze.goal()).isTrue()).build();

    var actions = task.actions().iterator();
    for (int i = 0; i < doors.size(); i++) {
      Door door = doors.get(i);
      exits.get(door.first()).add(new Exit(i, door.second(), actions.next()));
      exits.get(door.second()).add(new Exit(i, door.first(), actions.next()));
    }
    for (Button button : maze.buttons()) {
      List<BoolFact> opens = facts(button.opens(), byDoor);
      List<BoolFact> closes = facts(button.closes(), byDoor);
      pushes.get(button.room()).add(new Push(button.room(), opens, closes, actions.next()));
    }
    exits.replaceAll(List::copyOf);
    pushes.replaceAll(List::copyOf);
  }

  public Maze maze() {
    return maze;
  }

  public Task task() {
    return task;
  }

  public BoolFact at(int room) {
    return at.get(room);
  }

  public BoolFact open(int door) {
    return open.get(door);
  }

  /** Returns the number of the door that an {@link #open} fact stands for. */
  public int door(BoolFact fact) {
    return fact.index() - open.get(0).index();
  }

  public int doorCount() {
    return open.size();
  }

  public List<Exit> exits(int room) {
    return exits.get(room);
  }

  public List<Push> pushes(int room) {
    return pushes.get(room);
  }

  public boolean isMove(Action action) {
    return action.index() < destinations.size();
  }

  /** Returns the room that a move ends in. */
  public int destination(Action move) {
    return destinations.get(move.index());
  }

  private void declareMove(TaskBuilder builder, int from, int to, BoolFact door) {
    builder
        .action("move " + symbol(from) + " " + symbol(to))
        .requires(at(from).isTrue(), door.isTrue())
        .causes(at(from).set(false), at(to).set(true));
    destinations.add(to);
  }

  private static List<BoolFact> facts(List<Door> doors, Map<Door, BoolFact> byDoor) {
    return doors.stream().map(byDoor::get).toList();
  }

  private String symbol(int room) {
    return maze.grid().name(room).toLowerCase(Locale.ROOT);
  }
}
