package dev.replan.games.creature;

import dev.replan.planning.StateView;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.kit.Heading;
import dev.replan.worlds.kit.Terrain;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The senses, memory and skills that every creature has, so that agents differ only in what they
 * decide. It starts knowing nothing but its cave, and what it remembers may no longer be true.
 */
final class Creature {
  private static final int WEARY = 70;

  private final Habitat habitat;
  private final Terrain terrain;
  private final Consumer<Deed> muscles;
  private final RandomGenerator random;
  private final Look[] remembered;
  private final long[] seenAt;
  private final int[] floor;
  private int stroll;

  /** Makes a creature whose {@code muscles} pass each deed on to the habitat at once. */
  Creature(Habitat habitat, RandomGenerator random, Consumer<Deed> muscles) {
    this.habitat = habitat;
    this.terrain = habitat.world.terrain();
    this.muscles = muscles;
    this.random = random;
    this.remembered = new Look[habitat.things.size()];
    this.seenAt = new long[remembered.length];
    this.floor = terrain.floor().toArray();
    Arrays.fill(remembered, Look.EMPTY);
    chooseStroll();
  }

  /** Notes what is in sight. A bush that was bare long ago is expected to bear again. */
  void lookAround() {
    for (int i = 0; i < remembered.length; i++) {
      Thing thing = habitat.things.get(i);
      if (habitat.isVisible(thing)) {
        remembered[i] = thing.look();
        seenAt[i] = habitat.seconds();
      } else if (remembered[i] == Look.BARE && habitat.seconds() - seenAt[i] >= Thing.RIPENING) {
        remembered[i] = Look.FRUIT;
      }
    }
  }

  /** Returns the nearest cell that is remembered to look so, or {@link Terrain#NOWHERE}. */
  int nearest(Look look) {
    int best = Terrain.NOWHERE;
    for (int i = 0; i < remembered.length; i++) {
      int cell = habitat.things.get(i).cell;
      if (remembered[i] == look && stepsTo(cell) < stepsTo(best)) {
        best = cell;
      }
    }
    return best;
  }

  boolean knows(Look look) {
    return nearest(look) != Terrain.NOWHERE;
  }

  boolean isHungry() {
    return body().get(Habitat.HUNGER) >= Habitat.APPETITE;
  }

  /** Night and weariness make it tired, and once asleep it stays so until it is rested. */
  boolean isTired() {
    return body().get(Habitat.NIGHT)
        || body().get(Habitat.TIREDNESS) >= (body().get(Habitat.ASLEEP) ? 1 : WEARY);
  }

  boolean holdsFood() {
    return body().get(Habitat.HOLDS_FOOD);
  }

  int cave() {
    return habitat.world.cave();
  }

  /** Returns the cell just outside the cave. */
  int caveMouth() {
    return Arrays.stream(Heading.values())
        .mapToInt(heading -> terrain.neighbour(cave(), heading))
        .filter(cell -> cell != cave())
        .findFirst()
        .orElseThrow();
  }

  /** Returns where it feels like wandering to. */
  int stroll() {
    return stroll;
  }

  void chooseStroll() {
    stroll = floor[random.nextInt(floor.length)];
  }

  int stepsTo(int cell) {
    return cell == Terrain.NOWHERE ? Terrain.ENDLESS : terrain.steps(habitat.cell(), cell);
  }

  /** Takes a step. Returns false if there is no such place. */
  boolean stepTowards(int cell) {
    if (cell != Terrain.NOWHERE && cell != habitat.cell()) {
      attempt(Deed.step(terrain.heading(habitat.cell(), cell)));
    }
    return cell != Terrain.NOWHERE;
  }

  /** Does a deed as soon as the body is free, and sees what came of it. */
  Status attempt(Deed deed) {
    if (habitat.isBusy()) {
      return Status.RUNNING;
    }
    muscles.accept(deed);
    lookAround();
    return Status.SUCCESS;
  }

  private StateView body() {
    return habitat.state();
  }
}
