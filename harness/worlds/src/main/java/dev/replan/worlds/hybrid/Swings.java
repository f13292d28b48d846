package dev.replan.worlds.hybrid;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Which counters and choices change by themselves, to what and how often. Those whose names start
 * alike share their evidence, so one restocked shelf gives hope for all.
 */
final class Swings {
  /** A counter's rises or its falls, or a choice's changes to one value. */
  private static final class Swing {
    int count;

    /** The furthest value that it has led to. */
    int value;

    Swing(int value) {
      this.value = value;
    }
  }

  private static final class Family {
    final Map<Integer, Swing> swings = new TreeMap<>();
    double seconds;
  }

  private final Map<Fact, Family> families = new LinkedHashMap<>();
  private final Set<Effect> helps = new LinkedHashSet<>();

  /** Has the earlier helps too, since a plan may still count on one. */
  private final Map<Effect, Swing> swingOfHelp = new HashMap<>();

  private int discoveries;

  Swings(Task task) {
    Map<List<Object>, Family> byName = new HashMap<>();
    for (Fact fact : task.facts()) {
      if (!(fact instanceof BoolFact)) {
        List<Object> key = List.of(Anatomy.family(fact.name()), fact instanceof IntFact);
        families.put(fact, byName.computeIfAbsent(key, first -> new Family()));
      }
    }
  }

  /** Takes what {@link Drift#observe} takes. */
  void observe(StateView before, StateView after, BitSet own, double seconds) {
    int known = discoveries;
    families.forEach(
        (fact, family) -> {
          if (!own.get(fact.index())) {
            family.seconds += seconds;
            note(fact, family, before.value(fact), after.value(fact));
          }
        });
    if (discoveries != known) {
      listHelps();
    }
  }

  /** Counts the times that {@link #helps} may have changed. */
  int discoveries() {
    return discoveries;
  }

  /** Lists what the world has shown that it does. */
  List<Effect> helps() {
    return List.copyOf(helps);
  }

  /** Returns the mean seconds until one of the {@link #helps} comes. */
  double waitFor(Effect help) {
    return Objects.requireNonNull(families.get(help.fact())).seconds
        / Objects.requireNonNull(swingOfHelp.get(help)).count;
  }

  private void note(Fact fact, Family family, int before, int after) {
    if (after == before) {
      return;
    }
    int direction = Integer.compare(after, before);
    Swing swing =
        family.swings.computeIfAbsent(
            fact instanceof IntFact ? direction : after, first -> new Swing(after));
    if (swing.count++ == 0 || Integer.compare(after, swing.value) == direction) {
      swing.value = after;
      discoveries++;
    }
  }

  private void listHelps() {
    helps.clear();
    families.forEach(
        (fact, family) -> {
          for (Swing swing : family.swings.values()) {
            int value = Math.max(fact.min(), Math.min(fact.max(), swing.value));
            Effect help = new Effect(fact, Effect.Kind.SET, value, Condition.always());
            if (helps.add(help)) {
              swingOfHelp.put(help, swing);
            }
          }
        });
  }
}
