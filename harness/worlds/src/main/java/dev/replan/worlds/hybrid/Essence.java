package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells which flags of a state can still matter. A spare tyre in a town that no road leads back to
 * cannot, so states that differ only there are one, and an exponential number of them becomes few.
 */
final class Essence {
  /** A state with every flag false that nothing can read any more, and which flags those are. */
  record Key(State state, BitSet read) {}

  private final Task task;
  private final Meter meter;
  private final List<BoolFact> flags = new ArrayList<>();
  private final Rows waitingFor;
  private final Rows gives;
  private final Rows reads;
  private final int[] needCounts;
  private final BitSet alwaysRead = new BitSet();

  /** Takes a task with an action for all that can happen. */
  Essence(Task task, Meter meter) {
    this.task = task;
    this.meter = meter;
    List<int[]> needs = task.actions().stream().map(Essence::needs).toList();
    this.waitingFor = Rows.of(needs).inverse(2 * task.facts().size());
    this.needCounts = needs.stream().mapToInt(row -> row.length).toArray();
    this.gives = Rows.of(task.actions().stream().map(Essence::gives).toList());
    this.reads = Rows.of(task.actions().stream().map(this::reads).toList());
    noteReads(task.goal(), alwaysRead);
    task.strata().forEach(rules -> rules.forEach(rule -> noteReads(rule.body(), alwaysRead)));
    for (Fact fact : task.facts()) {
      if (fact instanceof BoolFact flag && !flag.isDerived()) {
        flags.add(flag);
      }
    }
    meter.charge((long) Work.TO_READ_A_PART * (reads.items.length + gives.items.length));
  }

  /** Finds the actions that can be reached if no flag ever loses a value, and what they read. */
  Key of(State state) {
    int[] waiting = needCounts.clone();
    boolean[] reached = new boolean[2 * task.facts().size()];
    IntList ready = new IntList();
    for (int action = 0; action < waiting.length; action++) {
      if (waiting[action] == 0) {
        ready.add(action);
      }
    }
    for (BoolFact flag : flags) {
      reach(Anatomy.literal(flag, state.get(flag)), reached, waiting, ready);
    }
    BitSet read = (BitSet) alwaysRead.clone();
    for (int next = 0; next < ready.size(); next++) {
      int action = ready.get(next);
      for (int i = reads.start[action]; i < reads.start[action + 1]; i++) {
        read.set(reads.items[i]);
      }
      for (int i = gives.start[action]; i < gives.start[action + 1]; i++) {
        reach(gives.items[i], reached, waiting, ready);
      }
    }
    MutableState bare = state.mutableCopy();
    for (BoolFact flag : flags) {
      if (!read.get(flag.index())) {
        bare.set(flag, false);
      }
    }
    meter.charge(
        Work.TO_STORE
            + waiting.length
            + (long) Work.TO_WATCH_A_FACT * flags.size()
            + 3L * Work.TO_TEST * ready.size());
    return new Key(bare.snapshot(), read);
  }

  private void reach(int literal, boolean[] reached, int[] waiting, IntList ready) {
    if (!reached[literal]) {
      reached[literal] = true;
      for (int i = waitingFor.start[literal]; i < waitingFor.start[literal + 1]; i++) {
        if (--waiting[waitingFor.items[i]] == 0) {
          ready.add(waitingFor.items[i]);
        }
      }
    }
  }

  /** Any other part of a precondition counts as met. */
  private static int[] needs(Action action) {
    return action.precondition().conjuncts().stream()
        .flatMap(part -> Stream.ofNullable(Anatomy.flagTest(part)))
        .filter(test -> !((BoolFact) test.fact()).isDerived())
        .mapToInt(test -> Anatomy.literal(test.fact(), test.value() == 1))
        .distinct()
        .toArray();
  }

  private static int[] gives(Action action) {
    return action.effects().stream()
        .mapToInt(effect -> Anatomy.literal(effect.fact(), effect.value() == 1))
        .toArray();
  }

  private int[] reads(Action action) {
    BitSet read = new BitSet();
    noteReads(action.precondition(), read);
    action.effects().forEach(effect -> noteReads(effect.condition(), read));
    action.updates().forEach(update -> noteReads(update.condition(), read));
    return read.stream().toArray();
  }

  private void noteReads(Condition condition, BitSet read) {
    condition.forEachLeaf(
        leaf -> {
          if (leaf instanceof Comparison test) {
            read.set(test.fact().index());
          } else if (leaf instanceof Condition.Procedural code) {
            (code.mayReadAnyFact() ? task.facts() : code.reads())
                .forEach(fact -> read.set(fact.index()));
          }
        });
  }
}
