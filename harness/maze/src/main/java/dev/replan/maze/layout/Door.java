package dev.replan.maze.layout;

/** The door between two neighbouring rooms, the northern or western one first. */
public record Door(int first, int second) implements Comparable<Door> {
  public static Door between(int a, int b) {
    return new Door(Math.min(a, b), Math.max(a, b));
  }

  @Override
  public int compareTo(Door other) {
    return first != other.first
        ? Integer.compare(first, other.first)
        : Integer.compare(second, other.second);
  }
}
