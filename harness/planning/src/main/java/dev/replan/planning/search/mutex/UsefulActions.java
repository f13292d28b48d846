package dev.replan.planning.search.mutex;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rules out actions that are in no plan from one state. It finds the pairs of literals that can be
 * reached, in turn from the start and backward from the goal (h², after Alcázar and Torralba 2015).
 * An action that needs or leaves any other pair is dropped, which may rule out more pairs.
 */
public final class UsefulActions {
  private final Task task;
  private final Meter meter;
  private final int facts;
  private final BitSet start = new BitSet();
  private final BitSet goal;

  private List<Passing> passings = new ArrayList<>();
  private List<Passing> kept = new ArrayList<>();
  private @Nullable Pairs possible;
  private Pairs reached;
  private Phase phase = Phase.READING;
  private int turns;
  private int next;
  private boolean grew;

  private enum Phase {
    READING,
    REACHING,
    SIFTING,
    DONE
  }

  public UsefulActions(Task task, long[] state, Meter meter) {
    this.task = task;
    this.meter = meter;
    this.facts = task.facts().size();
    this.goal = Passing.allowedBy(task.goal(), facts);
    for (Fact fact : task.facts()) {
      start.set(2 * fact.index(), !Passing.isFollowed(fact) || fact.read(state) == 0);
      start.set(2 * fact.index() + 1, !Passing.isFollowed(fact) || fact.read(state) == 1);
    }
    this.reached = pairsOf(start);
  }

  /** Guesses the work of one pass over the actions. It takes some tens of them. */
  public static long workOfAPass(Task task) {
    long facts = task.facts().size();
    return (task.actions().size() + facts) * facts * (4 + facts / Long.SIZE);
  }

  /** Takes one short step, and returns the actions that are left once it has finished. */
  public @Nullable List<Action> step() {
    switch (phase) {
      case READING -> read();
      case REACHING -> reach();
      case SIFTING -> sift();
      case DONE -> {
        return passings.stream().map(Passing::action).toList();
      }
    }
    return null;
  }

  /** Returns the memory of its two tables of pairs and of its three sets for each action. */
  public long bytes() {
    return (4L * facts + 3L * passings.size()) * (48 + facts / 4);
  }

  private void read() {
    if (passings.size() == task.actions().size()) {
      phase = Phase.REACHING;
    } else {
      passings.add(Passing.of(task.actions().get(passings.size()), facts));
      meter.charge(300);
    }
  }

  private void reach() {
    if (next < passings.size()) {
      grew |= passings.get(next++).extend(reached, isForward());
      return;
    }
    if (!grew) {
      if (possible != null) {
        reached.retain(possible);
      }
      possible = reached;
      phase = Phase.SIFTING;
    }
    next = 0;
    grew = false;
  }

  private void sift() {
    if (next < passings.size()) {
      Passing passing = passings.get(next++);
      if (passing.narrow(reached)) {
        kept.add(passing);
      }
      return;
    }
    boolean isSettled = turns++ > 0 && kept.size() == passings.size();
    passings = kept;
    kept = new ArrayList<>();
    next = 0;
    if (!reached.narrow(start) || !reached.narrow(goal)) {
      passings = List.of();
    }
    phase = isSettled || passings.isEmpty() ? Phase.DONE : Phase.REACHING;
    reached = pairsOf(isForward() ? start : goal);
  }

  private boolean isForward() {
    return turns % 2 == 0;
  }

  private Pairs pairsOf(BitSet literals) {
    Pairs pairs = new Pairs(facts, meter);
    pairs.add(literals, literals);
    return pairs;
  }
}
