package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import java.util.List;

/** A task whose facts flip at given times. It has no rules, and every action takes a second. */
record ScriptedWorld(Task task, List<Flip> script) implements World {
  record Flip(double time, String fact) {}

  @Override
  public String name() {
    return task.name();
  }

  @Override
  public String kind() {
    return "scripted";
  }

  @Override
  public String definition() {
    return script.toString();
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    MutableState state = task.initial().mutableCopy();
    return new Simulation() {
      private int next;

      @Override
      public StateView state() {
        return state;
      }

      @Override
      public double nextChange() {
        return next < script.size() ? script.get(next).time() : Double.POSITIVE_INFINITY;
      }

      @Override
      public boolean change() {
        String name = script.get(next++).fact();
        BoolFact fact =
            (BoolFact)
                task.facts().stream().filter(f -> f.name().equals(name)).findFirst().orElseThrow();
        state.set(fact, !state.get(fact));
        return true;
      }

      @Override
      public Timing timing(Action action) {
        return new Timing(0.5, 1, 1);
      }

      @Override
      public void apply(Action action) {
        state.load(task.apply(action, state));
      }

      @Override
      public Status status() {
        return task.goal().holds(state) ? Status.WON : Status.RUNNING;
      }
    };
  }
}
