package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A body whose actions take a set number of ticks, or fail, and which records what it does. */
final class Puppet {
  final List<String> done = new ArrayList<>();
  final List<String> cancelled = new ArrayList<>();
  final List<String> log = new ArrayList<>();
  final Map<String, Integer> durations = new HashMap<>();
  final Set<String> failing = new HashSet<>();
  private int elapsed;

  static BrainBuilder<Puppet> brain(Task task) {
    BrainBuilder<Puppet> brain = Brain.builder(task);
    task.actions().forEach(action -> brain.perform(action, behaviour(action)));
    return brain;
  }

  static void tick(Agent<?> agent, int times) {
    for (int i = 0; i < times; i++) {
      agent.tick();
    }
  }

  Agent<Puppet> drivenBy(BrainBuilder<Puppet> brain) {
    return brain.build().spawn(this).listen(AgentListener.log(log::add));
  }

  private static Behaviour<Puppet> behaviour(Action action) {
    return new Behaviour<>() {
      @Override
      public void start(Puppet body, Blackboard memory) {
        body.elapsed = 0;
      }

      @Override
      public Status perform(Puppet body, Blackboard memory) {
        if (body.failing.contains(action.name())) {
          return Status.FAILURE;
        }
        if (++body.elapsed < body.durations.getOrDefault(action.name(), 1)) {
          return Status.RUNNING;
        }
        body.done.add(action.name());
        return Status.SUCCESS;
      }

      @Override
      public void cancel(Puppet body, Blackboard memory) {
        body.cancelled.add(action.name());
      }
    };
  }
}
