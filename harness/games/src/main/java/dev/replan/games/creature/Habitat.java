package dev.replan.games.creature;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.worlds.Interference;
import dev.replan.worlds.kit.Controls;
import dev.replan.worlds.kit.FrameSimulation;
import dev.replan.worlds.kit.Heading;
import dev.replan.worlds.kit.Sketch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The creature's world during an episode. Interference touches each bush and each feeding spot, and
 * lays food out there or takes it away.
 */
final class Habitat extends FrameSimulation {
  static final int FRAMES_A_SECOND = 10;

  private static final int SECONDS_A_DAY = 80;
  private static final int NIGHTFALL = 60;
  private static final int SIGHT_BY_DAY = 6;
  private static final int SIGHT_BY_NIGHT = 3;
  private static final int MEAL = 35;
  private static final int REST_A_NAP = 4;

  private static final TaskBuilder FACTS = Task.builder(CreatureKind.NAME);

  static final BoolFact NIGHT = FACTS.bool("night");
  static final IntFact HUNGER = FACTS.counter("hunger", 0, 100);
  static final IntFact TIREDNESS = FACTS.counter("tiredness", 0, 100);
  static final BoolFact ASLEEP = FACTS.bool("asleep");
  static final BoolFact IN_CAVE = FACTS.bool("in cave");
  static final BoolFact HOLDS_FOOD = FACTS.bool("holds food");
  static final IntFact MEALS = FACTS.counter("meals", 0, 100);
  static final IntFact FAMILIAR = FACTS.counter("things investigated", 0, Sketch.MOST_CELLS);

  static final Controls<Deed> CONTROLS =
      new Controls<>(FACTS.initially(IN_CAVE.set(true)), Deed.class);

  /** The hunger from which the creature will eat. */
  static final int APPETITE = MEAL;

  final CreatureWorld world;
  final List<Thing> things;

  private final MutableState state = CONTROLS.task().initial().mutableCopy();
  private int cell;
  private int busy;

  Habitat(CreatureWorld world, Interference interference, long seed) {
    super(FRAMES_A_SECOND, world.map().find(CreatureWorld.THINGS).length, interference, seed);
    this.world = world;
    this.things =
        Arrays.stream(world.map().find(CreatureWorld.THINGS))
            .mapToObj(place -> new Thing(place, world.map().at(place)))
            .toList();
    this.cell = world.cave();
  }

  int cell() {
    return cell;
  }

  boolean isBusy() {
    return busy > 0;
  }

  long seconds() {
    return frames() / FRAMES_A_SECOND;
  }

  boolean isVisible(Thing thing) {
    int sight = state.get(NIGHT) ? SIGHT_BY_NIGHT : SIGHT_BY_DAY;
    return !state.get(ASLEEP) && world.terrain().sightLine(cell, thing.cell) <= sight;
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public Timing timing(Action action) {
    return withinFrame();
  }

  /** A busy creature ignores a deed. One that cannot be done only wastes its time. */
  @Override
  public void apply(Action action) {
    if (isBusy()) {
      return;
    }
    Deed deed = CONTROLS.move(action);
    busy = deed.frames;
    state.set(ASLEEP, deed == Deed.NAP && cell == world.cave());
    switch (deed) {
      case STEP_NORTH -> step(Heading.NORTH);
      case STEP_EAST -> step(Heading.EAST);
      case STEP_SOUTH -> step(Heading.SOUTH);
      case STEP_WEST -> step(Heading.WEST);
      case SNIFF -> sniff();
      case PICK_UP -> pickUp();
      case EAT -> eat();
      case NAP, LOITER -> {}
    }
  }

  @Override
  public double busyFor() {
    return (double) busy / FRAMES_A_SECOND;
  }

  @Override
  public Optional<String> whyLost() {
    String fate = state.get(HUNGER) == HUNGER.max() ? "starves" : "collapses from tiredness";
    return Optional.of(
        "the creature %s %d of its %d meals"
            .formatted(
                status() == Status.LOST ? fate + " after" : "has eaten",
                state.get(MEALS),
                world.meals()));
  }

  @Override
  public Status status() {
    if (state.get(MEALS) == world.meals()) {
      return Status.WON;
    }
    boolean spent = state.get(HUNGER) == HUNGER.max() || state.get(TIREDNESS) == TIREDNESS.max();
    return spent ? Status.LOST : Status.RUNNING;
  }

  @Override
  public List<String> picture() {
    Sketch picture = world.map().keeping("" + CreatureWorld.CAVE);
    things.forEach(thing -> picture.put(thing.cell, thing.look().mark));
    return picture.put(cell, state.get(ASLEEP) ? CreatureWorld.ASLEEP : Sketch.AGENT).lines();
  }

  @Override
  protected boolean advance() {
    busy = Math.max(0, busy - 1);
    if (frames() % FRAMES_A_SECOND != 0) {
      return false;
    }
    things.forEach(Thing::growForASecond);
    state.set(NIGHT, seconds() % SECONDS_A_DAY >= NIGHTFALL);
    add(TIREDNESS, state.get(ASLEEP) ? -REST_A_NAP : 1);
    add(HUNGER, state.get(ASLEEP) ? (int) (seconds() % 2) : 1);
    return true;
  }

  @Override
  protected boolean interfere(int thing, boolean friendly) {
    return things.get(thing).setBearing(friendly);
  }

  private void step(Heading heading) {
    cell = world.terrain().neighbour(cell, heading);
    state.set(IN_CAVE, cell == world.cave());
  }

  private void sniff() {
    underfoot().ifPresent(Thing::investigate);
    state.set(FAMILIAR, (int) things.stream().filter(Thing::isFamiliar).count());
  }

  private void pickUp() {
    Thing source = underfoot().filter(Thing::isFamiliar).orElse(null);
    if (source != null && !state.get(HOLDS_FOOD)) {
      state.set(HOLDS_FOOD, source.setBearing(false));
    }
  }

  private void eat() {
    if (state.get(HOLDS_FOOD) && state.get(HUNGER) >= APPETITE) {
      state.set(HOLDS_FOOD, false);
      add(HUNGER, -MEAL);
      add(MEALS, 1);
    }
  }

  private Optional<Thing> underfoot() {
    return things.stream().filter(thing -> thing.cell == cell).findFirst();
  }

  private void add(IntFact counter, int amount) {
    state.set(counter, Math.max(0, Math.min(counter.max(), state.get(counter) + amount)));
  }
}
