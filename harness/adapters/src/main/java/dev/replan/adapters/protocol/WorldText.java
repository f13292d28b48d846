package dev.replan.adapters.protocol;

import dev.replan.pddl.read.Restatement;
import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * All that a program may be told of a world.
 *
 * @param statics the atoms of the problem's start that grounding left out, as nothing changes them
 */
record WorldText(TaskText task, List<Action> choices, List<String> statics) {
  private static final Map<World, WorldText> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  static WorldText of(World world) {
    return KNOWN.computeIfAbsent(world, WorldText::write);
  }

  List<String> applicable(StateView state) {
    List<String> names = new ArrayList<>();
    for (Action action : choices) {
      if (action.isApplicable(state)) {
        names.add(task.name(action));
      }
    }
    return names;
  }

  private static WorldText write(World world) {
    TaskText task = new TaskText(world.task());
    Set<String> facts = task.variables();
    List<String> statics =
        Restatement.of(world.sources()).map(files -> files.initWithout(facts)).orElse(List.of());
    return new WorldText(task, world.choices(), statics);
  }
}
