package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Plan;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tells all of an agent's listeners. One that throws disturbs neither the others nor the agent. */
final class Listeners implements AgentListener {
  /** The arguments are passed and not captured, so that telling allocates nothing. */
  private interface Call<A, B> {
    void make(AgentListener listener, A first, B second);
  }

  private final Mishaps mishaps;
  private List<AgentListener> all = List.of();

  Listeners(Mishaps mishaps) {
    this.mishaps = mishaps;
  }

  void add(AgentListener listener) {
    all = Stream.concat(all.stream(), Stream.of(Objects.requireNonNull(listener))).toList();
  }

  void remove(AgentListener listener) {
    all = all.stream().filter(other -> !other.equals(listener)).toList();
  }

  @Override
  public void planned(String goal, Plan plan) {
    tell(AgentListener::planned, goal, plan);
  }

  @Override
  public void healed(String goal, Plan rest) {
    tell(AgentListener::healed, goal, rest);
  }

  @Override
  public void interrupted(String goal, String by) {
    tell(AgentListener::interrupted, goal, by);
  }

  @Override
  public void abandoned(String goal, String reason) {
    tell(AgentListener::abandoned, goal, reason);
  }

  @Override
  public void achieved(String goal) {
    tell((listener, name, unused) -> listener.achieved(name), goal, goal);
  }

  @Override
  public void noPlan(String goal, Supplier<String> reason) {
    tell(AgentListener::noPlan, goal, reason);
  }

  @Override
  public void entered(Phase phase, Action action) {
    tell(AgentListener::entered, phase, action);
  }

  @Override
  public void ended(Action action, Status status) {
    tell(AgentListener::ended, action, status);
  }

  private <A, B> void tell(Call<A, B> call, A first, B second) {
    List<AgentListener> told = all;
    for (int i = 0; i < told.size(); i++) {
      try {
        call.make(told.get(i), first, second);
      } catch (Throwable thrown) {
        mishaps.add(thrown);
      }
    }
  }
}
