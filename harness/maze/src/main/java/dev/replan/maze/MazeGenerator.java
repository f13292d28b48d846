package dev.replan.maze;

import dev.replan.maze.layout.Button;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.maze.layout.Side;
import dev.replan.worlds.kit.Draws;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes one map around a planted solution. A walk from start to goal is cut into stretches, and
 * each is opened by a button that stands earlier on the walk. Those buttons never close a door of
 * the walk, so pushing them in order, and no others, always reaches the goal.
 */
final class MazeGenerator {
  private record Place(int room, Side side) {}

  private final Recipe recipe;
  private final Grid grid;
  private final Draws draws;
  private final List<Door> doors;
  private final List<Button> buttons = new ArrayList<>();
  private final Set<Place> taken = new HashSet<>();

  MazeGenerator(Recipe recipe, Draws draws) {
    this.recipe = recipe;
    this.grid = recipe.grid();
    this.draws = draws;
    this.doors = maze().doors();
  }

  Maze generate(int buttonCount) {
    plant(walk(), buttonCount);
    List<Place> free = new ArrayList<>();
    for (int room = 0; room < grid.rooms(); room++) {
      free.addAll(freePlaces(room));
    }
    while (buttons.size() < buttonCount) {
      buttons.add(randomButton(removeAny(free)));
    }
    return maze();
  }

  private Maze maze() {
    return new Maze(grid, recipe.start(), recipe.goal(), buttons, Set.of(), Set.of());
  }

  /** A self-avoiding walk, which backs out of the dead ends that it runs into. */
  private List<Integer> walk() {
    boolean[] visited = new boolean[grid.rooms()];
    List<Integer> walk = new ArrayList<>(List.of(recipe.start()));
    for (int room = recipe.start(); room != recipe.goal(); room = walk.get(walk.size() - 1)) {
      visited[room] = true;
      int next = nextRoom(room, visited);
      if (next == Grid.OUTSIDE) {
        walk.remove(walk.size() - 1);
      } else {
        walk.add(next);
      }
    }
    return walk;
  }

  /** Draws an unvisited neighbour by weight, keeping each with its share of the weight so far. */
  private int nextRoom(int room, boolean[] visited) {
    int chosen = Grid.OUTSIDE;
    double total = 0;
    for (Side side : Side.ALL) {
      int other = grid.neighbour(room, side);
      if (other != Grid.OUTSIDE && !visited[other]) {
        boolean nearer = grid.distance(other, recipe.goal()) < grid.distance(room, recipe.goal());
        double weight = nearer ? recipe.pull() : 1;
        total += weight;
        if (draws.nextDouble() * total < weight) {
          chosen = other;
        }
      }
    }
    return chosen;
  }

  private void plant(List<Integer> walk, int buttonCount) {
    List<Door> path = new ArrayList<>();
    for (int i = 1; i < walk.size(); i++) {
      path.add(Door.between(walk.get(i - 1), walk.get(i)));
    }
    Set<Door> onPath = new HashSet<>(path);
    List<Door> offPath = doors.stream().filter(door -> !onPath.contains(door)).toList();
    for (int from = 0; from < path.size(); ) {
      int left = path.size() - from;
      int needed = -Math.floorDiv(-left, buttonCount - buttons.size());
      int length = Math.min(left, Math.max(needed, 1 + draws.nextPoisson(recipe.stretch() - 1)));
      // The stretch's own first room is always free, as earlier buttons stand before it.
      List<Place> places = new ArrayList<>();
      for (int room : walk.subList(Math.max(0, from - recipe.back()), from + 1)) {
        places.addAll(freePlaces(room));
      }
      Place place = removeAny(places);
      taken.add(place);
      List<Door> closes = sample(offPath, recipe.plantedCloses());
      buttons.add(
          new Button(place.room(), place.side(), path.subList(from, from + length), closes));
      from += length;
    }
  }

  private Button randomButton(Place place) {
    List<Door> opens = sample(doors, recipe.opens());
    List<Door> closes = sample(doors, recipe.closes());
    closes.removeAll(opens);
    if (opens.isEmpty() && closes.isEmpty()) {
      // The count is of buttons with an effect, so give this one the least that is in proportion.
      boolean opening = draws.nextDouble() * (recipe.opens() + recipe.closes()) < recipe.opens();
      (opening ? opens : closes).add(doors.get(draws.nextInt(doors.size())));
    }
    return new Button(place.room(), place.side(), opens, closes);
  }

  private List<Door> sample(List<Door> from, double mean) {
    List<Door> sample = new ArrayList<>();
    for (int left = draws.nextPoisson(mean); left > 0 && !from.isEmpty(); left--) {
      sample.add(from.get(draws.nextInt(from.size())));
    }
    return sample;
  }

  private List<Place> freePlaces(int room) {
    return Side.ALL.stream()
        .filter(side -> grid.neighbour(room, side) != Grid.OUTSIDE)
        .map(side -> new Place(room, side))
        .filter(place -> !taken.contains(place))
        .toList();
  }

  private Place removeAny(List<Place> places) {
    int index = draws.nextInt(places.size());
    Place place = places.get(index);
    places.set(index, places.get(places.size() - 1));
    places.remove(places.size() - 1);
    return place;
  }
}
