package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Plan;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts an agent's decisions into words. */
record DecisionLog(Consumer<String> lines) implements AgentListener {
  @Override
  public void planned(String goal, Plan plan) {
    lines.accept(goal + ": planned " + plan);
  }

  @Override
  public void healed(String goal, Plan rest) {
    lines.accept(goal + ": healed to " + rest);
  }

  @Override
  public void interrupted(String goal, String by) {
    lines.accept(goal + ": interrupted by " + by);
  }

  @Override
  public void abandoned(String goal, String reason) {
    lines.accept(goal + ": abandoned, as " + reason);
  }

  @Override
  public void achieved(String goal) {
    lines.accept(goal + ": achieved");
  }

  @Override
  public void noPlan(String goal, Supplier<String> reason) {
    lines.accept(goal + ": no plan, as " + reason.get());
  }

  @Override
  public void entered(Phase phase, Action action) {
    lines.accept(action + (phase == Phase.MOVE ? ": moving" : ": performing"));
  }

  @Override
  public void ended(Action action, Status status) {
    String outcome =
        switch (status) {
          case SUCCESS -> "done";
          case FAILURE -> "failed";
          case RUNNING -> "broken off";
        };
    lines.accept(action + ": " + outcome);
  }
}
