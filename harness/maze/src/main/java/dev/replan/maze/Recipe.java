package dev.replan.maze;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.worlds.kit.Draws;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The settings from which a set of maps is generated; {@link #KEYS} explains them.
 *
 * @param fewestButtons the buttons with an effect on the first map; the count grows evenly
 * @param mostButtons the same on the last map
 */
public record Recipe(
    Grid grid,
    int count,
    long seed,
    int start,
    int goal,
    int fewestButtons,
    int mostButtons,
    double pull,
    double stretch,
    int back,
    double plantedCloses,
    double opens,
    double closes) {

  /** A setting, with the name of its value and its help. */
  public record Key(String name, String label, String help) {}

  public static final List<Key> KEYS =
      List.of(
          new Key("size", "COLSxROWS", "Columns x rows, such as 12x6."),
          new Key("count", "N", "How many maps. Default: 1."),
          new Key("seed", "N", "The same seed gives the same maps. Default: 1."),
          new Key("start", "ROOM", "Default: the north-west corner."),
          new Key("goal", "ROOM", "Default: the south-east corner."),
          new Key("buttons", "N[-N]", "Buttons with an effect; a range is spread over the maps."),
          new Key(
              "pull", "X", "The planted walk's pull to the goal; less is longer. Default: 1.5."),
          new Key("stretch", "X", "Mean doors that a planted button opens. Default: 2."),
          new Key("back", "N", "How far back on the walk it may stand. Default: 6."),
          new Key("planted-closes", "X", "Mean doors off the walk that it closes. Default: 2."),
          new Key("opens", "X", "Mean doors that any other button opens. Default: 1."),
          new Key("closes", "X", "Mean doors that any other button closes. Default: 2."));

  /** The most rooms, over all its maps, that one recipe may ask for. */
  private static final int MOST_ROOMS = 500_000;

  private static final int MOST_DOORS_A_BUTTON = 20;

  /** Reads a {@code generate:} mapping, or the options of {@code maze generate}. */
  public static Recipe read(Setting recipe, long defaultSeed) {
    recipe.allowOnly(KEYS.stream().map(Key::name).toList());
    Grid grid = recipe.get("size").parse(Grid::parse);
    if (grid.rooms() < 2) {
      throw recipe.get("size").error("a generated map needs at least two rooms");
    }
    int start = recipe.find("start").map(room -> room.parse(grid::parseRoom)).orElse(0);
    int goal =
        recipe.find("goal").map(room -> room.parse(grid::parseRoom)).orElse(grid.rooms() - 1);
    if (start == goal) {
      throw recipe.error("the start and the goal are the same room");
    }
    int places = 2 * grid.corridors();
    List<Integer> buttons =
        recipe
            .find("buttons")
            .map(range -> range.parse(text -> parseRange(text, places)))
            .orElse(List.of(Math.min(places, grid.columns() + grid.rows()), places));
    return new Recipe(
        grid,
        recipe.find("count").map(n -> (int) n.whole(1, MOST_ROOMS / grid.rooms())).orElse(1),
        recipe.find("seed").map(n -> n.whole(Long.MIN_VALUE, Long.MAX_VALUE)).orElse(defaultSeed),
        start,
        goal,
        buttons.get(0),
        buttons.get(1),
        recipe.find("pull").map(n -> n.number(0.01, 100)).orElse(1.5),
        recipe.find("stretch").map(n -> n.number(1, MOST_DOORS_A_BUTTON)).orElse(2.0),
        recipe.find("back").map(n -> (int) n.whole(0, 1000)).orElse(6),
        mean(recipe, "planted-closes", 2),
        mean(recipe, "opens", 1),
        mean(recipe, "closes", 2));
  }

  public List<Maze> generate() {
    return IntStream.range(0, count).mapToObj(this::generate).toList();
  }

  /** Returns the name of the map at an index: {@code small-01}. */
  public static String name(String prefix, int index) {
    return prefix + (index < 9 ? "-0" : "-") + (index + 1);
  }

  private Maze generate(int index) {
    double share = count == 1 ? 0.5 : index / (count - 1.0);
    int buttons = (int) Math.round(fewestButtons + share * (mostButtons - fewestButtons));
    Draws draws = new Draws(Draws.derive(Draws.derive(seed, grid.toString()), index));
    return new MazeGenerator(this, draws).generate(buttons);
  }

  private static double mean(Setting recipe, String key, double fallback) {
    return recipe.find(key).map(n -> n.number(0, MOST_DOORS_A_BUTTON)).orElse(fallback);
  }

  private static List<Integer> parseRange(String text, int places) {
    if (!text.strip().matches("\\d{1,9}(\\s*\\p{Pd}\\s*\\d{1,9})?")) {
      throw new IllegalArgumentException(
          "expected a number or a range such as 10-80, but found " + Names.quote(text));
    }
    String[] ends = text.split("\\p{Pd}", -1);
    int low = Integer.parseInt(ends[0].strip());
    int high = Integer.parseInt(ends[ends.length - 1].strip());
    if (low < 1 || low > high || high > places) {
      throw new IllegalArgumentException(
          "this size has room for 1 to " + places + " buttons, and a range goes upward");
    }
    return List.of(low, high);
  }
}
