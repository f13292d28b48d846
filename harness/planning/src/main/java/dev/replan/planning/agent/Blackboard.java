package dev.replan.planning.agent;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one agent believes: a value for each fact, which planning reads, and notes of any type,
 * which it does not. It starts as the task does, and a value stays until something writes another.
 */
public final class Blackboard {
  /**
   * The key of something remembered that is not a fact, such as where food was last seen.
   *
   * @param <T> the type of what is remembered
   */
  @SuppressWarnings("UnusedTypeParameter") // It ties get to set.
  public static final class Note<T> {
    private final String name;

    public Note(String name) {
      this.name = name;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static final long NEVER = Long.MIN_VALUE;

  private final Task task;
  private final MutableState state;
  private final long[] writtenAt;
  private final Notebook notes = new Notebook();
  private final Map<Slot<?>, @Nullable Object> targets = new HashMap<>();

  private final BitSet reported;
  private boolean reporting;
  private boolean stale;
  private long seed;
  private long now;
  private long revision;

  Blackboard(Task task, long seed) {
    this.seed = seed;

    this.task = task;
    this.state = task.initial().mutableCopy();
    this.writtenAt = new long[task.facts().size()];
    this.reported = new BitSet(writtenAt.length);
    Arrays.fill(writtenAt, NEVER);
  }

  /** Returns a live view of the facts. */
  public StateView state() {
    if (stale) {
      task.derive(state);
      stale = false;
    }
    return state;
  }

  public boolean get(BoolFact fact) {
    return state().get(own(fact));
  }

  public int get(IntFact fact) {
    return state.get(own(fact));
  }

  public <E extends Enum<E>> E get(EnumFact<E> fact) {
    return state.get(own(fact));
  }

  /** Returns what is noted under a key, or null. */
  @SuppressWarnings("unchecked") // set stores only a T under a Note<T>.
  public <T> @Nullable T get(Note<T> note) {
    return (T) notes.get(note);
  }

  /** Returns the target that fills a slot, or null. It is never null in an action on that slot. */
  @SuppressWarnings("unchecked") // fill stores only a T under a Slot<T>.
  public <T> @Nullable T get(Slot<T> slot) {
    return (T) targets.get(slot);
  }

  public Blackboard set(BoolFact fact, boolean value) {
    if (fact.isDerived()) {
      throw new IllegalArgumentException(fact + " is derived, so only its rules may set it");
    }
    return write(fact, value ? 1 : 0);
  }

  /** Sets a counter to a value within its bounds. */
  public Blackboard set(IntFact fact, int value) {
    return write(fact, value);
  }

  public <E extends Enum<E>> Blackboard set(EnumFact<E> fact, E value) {
    int before = state.value(own(fact));
    state.set(fact, value);
    return stamp(fact, before);
  }

  /** Takes every fact from a state of the same task. */
  public Blackboard setAll(StateView values) {
    for (int i = 0; i < writtenAt.length; i++) {
      Fact fact = task.facts().get(i);
      if (!(fact instanceof BoolFact flag && flag.isDerived())) {
        write(fact, values.value(fact));
      }
    }
    return this;
  }

  /** Notes a value under a key, or forgets the key's value if it is null. */
  public <T> Blackboard set(Note<T> note, @Nullable T value) {
    notes.put(note, value);
    return this;
  }

  /** Sets a counter to the nearest value within its bounds. */
  public Blackboard setClamped(IntFact fact, int value) {
    return write(fact, Math.max(fact.min(), Math.min(fact.max(), value)));
  }

  /** Returns the ticks since a fact was last written, or {@link Long#MAX_VALUE} if it never was. */
  public long age(Fact fact) {
    long tick = writtenAt[own(fact).index()];
    return tick == NEVER ? Long.MAX_VALUE : now - tick;
  }

  /** Returns the number of the tick under way, or of the latest. The first is 1. */
  public long tick() {
    return now;
  }

  void nextTick() {
    now++;
  }

  long seed() {
    return seed;
  }

  <T> void fill(Slot<T> slot, @Nullable T target) {
    targets.put(slot, target);
  }

  void transfer(Archive archive) {
    seed = archive.number(seed);
    now = archive.number(now);
    revision = archive.number(revision);
    state.load(archive.state(state));
    stale = archive.flag(stale);
    for (int i = 0; i < writtenAt.length; i++) {
      writtenAt[i] = archive.number(writtenAt[i]);
    }
    archive.bits(reported, writtenAt.length);
    notes.transfer(archive);
  }

  /** Returns a number that grows with every change of a belief, a report or the plan's progress. */
  long revision() {
    return revision;
  }

  /** Counts a change in the plan's progress, which is as much news to a decider as a fact. */
  void noteProgress() {
    revision++;
  }

  Blackboard write(Fact fact, int value) {
    int before = state.value(own(fact));
    state.setValue(fact, value);
    return stamp(fact, before);
  }

  void apply(Effect effect) {
    if (effect.condition().holds(state())) {
      write(effect.fact(), effect.result(state.value(effect.fact())));
    }
  }

  /** Returns a fact to its value at the task's start, without counting that as news. */
  void forget(Fact fact) {
    state.setValue(fact, task.initial().value(fact));
    stale = true;
    revision++;
  }

  /** While this is on, writes count as the running behaviour's report of its outcome. */
  void takeReports(boolean on) {
    reporting = on;
  }

  void clearReports() {
    reported.clear();
  }

  boolean wasReported(Fact fact) {
    return reported.get(fact.index());
  }

  private Blackboard stamp(Fact fact, int before) {
    writtenAt[fact.index()] = now;
    if (reporting) {
      reported.set(fact.index());
    }
    if (reporting || state.value(fact) != before) {
      revision++;
    }
    stale = true;
    return this;
  }

  private <F extends Fact> F own(F fact) {
    ConditionAnalysis.checkOwner(task, fact, "the blackboard");
    return fact;
  }

  @Override
  public String toString() {
    return task.describe(state());
  }
}
