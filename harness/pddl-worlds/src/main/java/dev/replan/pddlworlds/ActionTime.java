package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import java.util.function.DoubleSupplier;

/** How long an action takes. */
sealed interface ActionTime {
  ActionTime DEFAULT = new Fixed(1);

  /** Were actions instant, an agent could act for ever while no time passed. */
  double SHORTEST = 0.001;

  double seconds(DoubleSupplier cost);

  /** Returns what {@link #read} takes. */
  Object write();

  static ActionTime read(Setting value) {
    if (value.text().strip().equalsIgnoreCase("cost")) {
      return new ByCost();
    }
    if (value.seconds() < SHORTEST) {
      throw value.error("an action must take at least 1ms");
    }
    return new Fixed(value.seconds());
  }

  /** The same time for every ground action of a schema. */
  record Fixed(double duration) implements ActionTime {
    @Override
    public double seconds(DoubleSupplier cost) {
      return duration;
    }

    @Override
    public Object write() {
      return duration;
    }
  }

  /** As many seconds as the ground action costs, so that a long road takes long. */
  record ByCost() implements ActionTime {
    @Override
    public double seconds(DoubleSupplier cost) {
      return Math.max(SHORTEST, cost.getAsDouble());
    }

    @Override
    public Object write() {
      return "cost";
    }
  }
}
