package dev.replan.adapters.protocol;

import dev.replan.planning.BoolFact;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.worlds.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Everything that can be observed or chosen on any of some maps, in alphabetical order. */
public final class Spaces {
  /** JSON has no infinity, and observations are arrays of floats. */
  private static final List<Double> UNBOUNDED =
      List.of((double) -Float.MAX_VALUE, (double) Float.MAX_VALUE);

  private final Set<String> atoms = new TreeSet<>();
  private final Set<String> goals = new TreeSet<>();
  private final Map<String, List<Double>> counters = new TreeMap<>();
  private final Set<String> actions = new TreeSet<>();

  public Spaces(List<World> worlds) {
    Map<String, Integer> mapsWithStatic = new HashMap<>();
    for (World world : worlds) {
      WorldText text = WorldText.of(world);
      text.task().facts().forEach(fact -> add(fact, text.task()));
      text.task().quantities().forEach(name -> counters.put(name, UNBOUNDED));
      atoms.addAll(text.task().testNames());
      goals.addAll(text.task().goalParts());
      text.choices().forEach(action -> actions.add(text.task().name(action)));
      text.statics().forEach(atom -> mapsWithStatic.merge(atom, 1, Integer::sum));
    }
    // What holds always and everywhere tells a policy nothing.
    mapsWithStatic.values().removeIf(maps -> maps == worlds.size());
    atoms.addAll(mapsWithStatic.keySet());
  }

  public Message addTo(Message hello) {
    return hello
        .with("atoms", atoms)
        .with("goals", goals)
        .with("counters", counters)
        .with("actions", actions);
  }

  private void add(Fact fact, TaskText text) {
    if (fact instanceof BoolFact) {
      atoms.add(text.name(fact));
    } else if (fact instanceof EnumFact) {
      for (int value = fact.min(); value <= fact.max(); value++) {
        atoms.add(text.atom(fact, value));
      }
    } else {
      counters.merge(
          text.name(fact),
          List.of(Double.valueOf(fact.label(fact.min())), Double.valueOf(fact.label(fact.max()))),
          (a, b) -> List.of(Math.min(a.get(0), b.get(0)), Math.max(a.get(1), b.get(1))));
    }
  }
}
