package dev.replan.games.skirmish;

import dev.replan.config.Setting;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.Sketch;
import dev.replan.worlds.kit.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A skirmish's map, with what a level designer would bake into it: cover points and a patrol. */
final class Battlefield {
  static final char COVER = 'c';
  static final char GUN = 'g';
  static final char CLIP = 'a';
  static final char GUNMAN = 'E';
  static final char THUG = 'T';
  static final char GRENADE = '*';
  static final char LYING = '_';

  static final Map<Character, String> LEGEND =
      Map.of(
          COVER, "cover",
          GUN, "gun",
          CLIP, "ammunition",
          GUNMAN, "gunman",
          THUG, "thug",
          GRENADE, "grenade",
          LYING, "the guard, prone");

  static final String MARKS = "" + Sketch.AGENT + COVER + GUN + CLIP + GUNMAN + THUG;
  static final int MOST_ENEMIES = 20;

  private static final int COVER_POINTS = 10;
  private static final int STEPS_TO_NEAR_COVER = 3;

  final Sketch map;
  final Terrain terrain;
  final int start;
  final int[] posts;
  final int[] guns;
  final int[] clips;
  private final int[] nearCover;
  private final int[] patrol;

  /** Checks a map, and reports what is wrong with it at {@code place}. */
  Battlefield(Sketch map, Setting place) {
    this.map = map;
    this.terrain = new Terrain(map);
    this.start = terrain.start(map, Sketch.AGENT, "the guard", place);
    this.posts = map.find("" + GUNMAN + THUG);
    if (posts.length == 0 || posts.length > MOST_ENEMIES) {
      throw place.error(
          "the map needs 1 to " + MOST_ENEMIES + " enemies (E or T), but has " + posts.length);
    }
    this.guns = map.find("" + GUN);
    this.clips = map.find("" + CLIP);
    int[] cover = map.find("" + COVER);
    this.nearCover = new int[terrain.size()];
    terrain.floor().forEach(cell -> nearCover[cell] = findCover(cell, cover));
    this.patrol = layOutPatrol();
  }

  /** Draws a yard with the guard in the west and its enemies, every fourth a thug, further east. */
  static Sketch draw(int enemies, Draws draws) {
    return Sketch.yard(draws)
        .scatter(Sketch.AGENT, 1, 0, 0.1, draws)
        .scatter(GUNMAN, enemies - enemies / 4, 0.35, 1, draws)
        .scatter(THUG, enemies / 4, 0.35, 1, draws)
        .scatter(COVER, COVER_POINTS, draws)
        .scatter(GUN, 1, draws)
        .scatter(CLIP, 2, draws);
  }

  /** Returns the nearest cover within a few steps, or {@link Terrain#NOWHERE}. */
  int coverNear(int cell) {
    return nearCover[cell];
  }

  boolean isCover(int cell) {
    return map.at(cell) == COVER;
  }

  /** Returns a point of the patrol, which goes round for ever. */
  int waypoint(int number) {
    return patrol[number % patrol.length];
  }

  private int findCover(int cell, int[] cover) {
    return nearest(
        cell,
        Arrays.stream(cover).filter(point -> terrain.steps(cell, point) <= STEPS_TO_NEAR_COVER));
  }

  /** Walks on to the nearest cell not yet seen from a waypoint, until there is none. */
  private int[] layOutPatrol() {
    List<Integer> route = new ArrayList<>();
    int[] unseen = terrain.floor().toArray();
    for (int next = start; next != Terrain.NOWHERE; next = nearest(next, Arrays.stream(unseen))) {
      int here = next;
      route.add(here);
      unseen =
          Arrays.stream(unseen).filter(c -> terrain.sightLine(here, c) > Soldier.SIGHT).toArray();
    }
    return route.stream().mapToInt(Integer::intValue).toArray();
  }

  private int nearest(int from, IntStream cells) {
    return cells
        .boxed()
        .min(Comparator.comparingInt(cell -> terrain.steps(from, cell)))
        .orElse(Terrain.NOWHERE);
  }
}
