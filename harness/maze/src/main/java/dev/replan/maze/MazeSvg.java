package dev.replan.maze;

import dev.replan.maze.layout.Button;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import java.util.List;
import java.util.Locale;

/** Draws a map as SVG. No text of the user's goes into it. */
public final class MazeSvg {
  private static final int PITCH = 110;
  private static final int HALF_ROOM = 34;
  private static final int BUTTON_OFFSET = 24;
  private static final int MARGIN = 16;
  private static final int LEGEND_WIDTH = 320;
  private static final int LEGEND_HEIGHT = 52;

  /** With more buttons than this their links would hide the map, so each shows on hover. */
  private static final int MOST_LINKED = 12;

  private static final String STYLE =
      """
      text { font: 13px sans-serif; fill: #333 }
      .name { text-anchor: middle }
      .room { fill: #eceff1 } .start { fill: #cfe8f7 } .goal { fill: #c8ecdf }
      .corridor { stroke: #eceff1; stroke-width: 22 }
      .closed { stroke: #37474f; stroke-width: 6 }
      .open { stroke: #90a4ae; stroke-width: 2; stroke-dasharray: 3 3 }
      .opens, .closes { fill: none; stroke-width: 1.6 }
      .opens { stroke: #0072b2; marker-end: url(#opens) } #opens { fill: #0072b2 }
      .closes { stroke: #d55e00; stroke-dasharray: 5 3; marker-end: url(#closes) }
      #closes { fill: #d55e00 }
      circle { fill: #e69f00; stroke: #333 }
      .quiet path { display: none } .quiet:hover path { display: inline }
      """;

  private final Maze maze;
  private final Grid grid;
  private final StringBuilder out = new StringBuilder();

  private MazeSvg(Maze maze) {
    this.maze = maze;
    this.grid = maze.grid();
  }

  public static String draw(Maze maze) {
    return new MazeSvg(maze).document();
  }

  private String document() {
    int width = Math.max(LEGEND_WIDTH, x(grid.rooms() - 1) + HALF_ROOM + MARGIN);
    int bottom = y(grid.rooms() - 1) + HALF_ROOM + MARGIN;
    int height = bottom + LEGEND_HEIGHT;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'>",
        width, height, width, height);
    add("<style>%s</style><rect width='100%%' height='100%%' fill='#fff'/>", STYLE);
    for (String kind : List.of("opens", "closes")) {
      add(
          "<marker id='%s' markerWidth='6' markerHeight='6' refX='6' refY='3' orient='auto'>",
          kind);
      add("<path d='M0 0L6 3L0 6z'/></marker>");
    }
    maze.doors().forEach(this::corridor);
    for (int room = 0; room < grid.rooms(); room++) {
      room(room);
    }
    maze.buttons().forEach(this::button);
    legend(bottom + 10);
    return out.append("</svg>\n").toString();
  }

  private void corridor(Door door) {
    int a = door.first();
    int b = door.second();
    add("<path class='corridor' d='M%d %dL%d %d'/>", x(a), y(a), x(b), y(b));
    String state = maze.open().contains(door) ? "open" : "closed";
    String bar = y(a) == y(b) ? "m0 -14v28" : "m-14 0h28";
    add("<path class='%s' d='M%d %d%s'/>", state, x(door), y(door), bar);
  }

  private void room(int room) {
    String role = room == maze.goal() ? "goal" : room == maze.start() ? "start" : "room";
    add(
        "<rect class='%s' x='%d' y='%d' width='%d' height='%d' rx='6'/>",
        role, x(room) - HALF_ROOM, y(room) - HALF_ROOM, 2 * HALF_ROOM, 2 * HALF_ROOM);
    boolean plain = role.equals("room");
    add(
        "<text class='name' x='%d' y='%d'>%s</text>",
        x(room), y(room) + (plain ? 5 : -2), grid.name(room));
    if (!plain) {
      add("<text class='name' x='%d' y='%d'>%s</text>", x(room), y(room) + 12, role);
    }
  }

  private void button(Button button) {
    int x = x(button.room()) + BUTTON_OFFSET * button.side().dx();
    int y = y(button.room()) + BUTTON_OFFSET * button.side().dy();
    add(
        "<g class='%s'><title>%s</title>",
        maze.buttons().size() > MOST_LINKED ? "quiet" : "linked", MazeText.describe(grid, button));
    links("opens", x, y, button.opens());
    links("closes", x, y, button.closes());
    add("<circle cx='%d' cy='%d' r='5'/></g>", x, y);
  }

  /** Bends each link to its right, so that links along one corridor stay apart. */
  private void links(String kind, int x, int y, List<Door> doors) {
    for (Door door : doors) {
      int bendX = (x + x(door)) / 2 - (y(door) - y) / 8;
      int bendY = (y + y(door)) / 2 + (x(door) - x) / 8;
      add("<path class='%s' d='M%d %dQ%d %d %d %d'/>", kind, x, y, bendX, bendY, x(door), y(door));
    }
  }

  private void legend(int y) {
    add("<circle cx='26' cy='%d' r='5'/><text x='42' y='%d'>button</text>", y, y + 4);
    add("<path class='opens' d='M112 %dh24'/><text x='142' y='%d'>opens</text>", y, y + 4);
    add("<path class='closes' d='M210 %dh24'/><text x='240' y='%d'>closes</text>", y, y + 4);
    String hint = maze.buttons().size() > MOST_LINKED ? "; point at a button for its links" : "";
    add(
        "<path class='closed' d='M18 %dh16'/><text x='42' y='%d'>closed door%s</text>",
        y + 22, y + 26, hint);
  }

  private int x(int room) {
    return MARGIN + HALF_ROOM + PITCH * grid.column(room);
  }

  private int x(Door door) {
    return (x(door.first()) + x(door.second())) / 2;
  }

  private int y(int room) {
    return MARGIN + HALF_ROOM + PITCH * grid.row(room);
  }

  private int y(Door door) {
    return (y(door.first()) + y(door.second())) / 2;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a library that we do not ship.
  private void add(String format, Object... values) {
    out.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
