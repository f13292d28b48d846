package dev.replan.planning.agent;

import dev.replan.planning.Fact;
import java.util.List;

/** A brain's sensors with their rates, and the facts that it forgets. */
record Perception<B>(List<Timed<B>> sensors, List<Fading> fading) {
  record Timed<B>(int period, Sensor<B> sensor) {}

  record Fading(Fact fact, int ticks) {}

  /** Everything runs on the first tick. After that the seed spreads agents over frames. */
  static boolean isDue(int period, Blackboard memory) {
    long elapsed = memory.tick() - 1;
    return elapsed == 0 || period == 1 || elapsed % period == Math.floorMod(memory.seed(), period);
  }

  /** Targets come before sensors, which may describe them. */
  void update(B body, Blackboard memory, Bindings<B> bindings, Mishaps mishaps) {
    for (int i = 0; i < fading.size(); i++) {
      if (memory.age(fading.get(i).fact()) == fading.get(i).ticks()) {
        memory.forget(fading.get(i).fact());
      }
    }
    bindings.update();
    for (int i = 0; i < sensors.size(); i++) {
      if (isDue(sensors.get(i).period(), memory)) {
        try {
          sensors.get(i).sensor().sense(body, memory);
        } catch (Throwable thrown) {
          mishaps.add(thrown);
        }
      }
    }
  }
}
