package dev.replan.maze.layout;

import java.util.List;

/** The button at one end of a corridor, and the doors that it works, each list in order. */
public record Button(int room, Side side, List<Door> opens, List<Door> closes) {
  public Button {
    opens = opens.stream().distinct().sorted().toList();
    closes = closes.stream().distinct().sorted().toList();
  }

  public boolean hasEffect() {
    return !opens.isEmpty() || !closes.isEmpty();
  }
}
