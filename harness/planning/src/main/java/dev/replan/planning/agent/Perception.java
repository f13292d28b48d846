package dev.replan.planning.agent;

import dev.replan.planning.Fact;
import java.util.List;

/** A brain's sensors with their rates, and the facts that it forgets. */
record Perception<B>(List<Timed<B>> sensors, List<Fading> fading) {
  record Timed<B>(int period, Sensor<B> sensor) {}

  record Fading(Fact fact, int ticks) {}

  /** Every sensor runs on the first tick. After that {@code offset} spreads agents over frames. */
  void update(B body, Blackboard memory, long offset) {
    for (int i = 0; i < fading.size(); i++) {
      if (memory.age(fading.get(i).fact()) == fading.get(i).ticks()) {
        memory.forget(fading.get(i).fact());
      }
    }
    long elapsed = memory.tick() - 1;
    for (int i = 0; i < sensors.size(); i++) {
      int period = sensors.get(i).period();
      if (elapsed == 0 || period == 1 || elapsed % period == Math.floorMod(offset, period)) {
        sensors.get(i).sensor().sense(body, memory);
      }
    }
  }
}
