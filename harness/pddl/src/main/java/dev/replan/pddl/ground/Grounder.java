package dev.replan.pddl.ground;

import dev.replan.pddl.ground.Instantiator.Instance;
import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Grounds a lifted task. The result depends on nothing but the text of its files. */
public final class Grounder {
  private final LiftedTask lifted;
  private final Dynamics dynamics;
  private final Deadline deadline;
  private final TaskBuilder builder;
  private final Reached reached;
  private final Reachability reachability;
  private final FactTable facts;

  private Grounder(LiftedTask lifted, Dynamics dynamics, Deadline deadline) {
    this.lifted = lifted;
    this.dynamics = dynamics;
    this.deadline = deadline;
    Set<Signature> volatiles = Set.copyOf(dynamics.volatiles());
    List<Signature> anyValue =
        dynamics.volatiles().stream().filter(p -> !dynamics.keptToReach().contains(p)).toList();
    builder = Task.builder(lifted.name());
    reached = new Reached(lifted, volatiles, deadline);
    reachability = new Reachability(lifted, reached, anyValue, deadline);
    facts = new FactTable(lifted, reached, volatiles, builder);
  }

  /**
   * Keeps what can be reached from the start, so the task is right for the states that its actions
   * and the dynamics lead to, and for no others.
   *
   * @throws LimitException at the deadline, or if the task grows too large
   */
  public static Grounding ground(LiftedTask lifted, Dynamics dynamics, Deadline deadline) {
    return new Grounder(lifted, dynamics, deadline).build();
  }

  private Grounding build() {
    lifted.axioms().forEach(this::addRules);
    List<Instance> events = new ArrayList<>();
    for (Schema schema : lifted.schemas()) {
      boolean isEvent = dynamics.events().contains(schema.name());
      instantiate(schema, isEvent ? events::add : action -> action.addTo(builder));
    }
    Condition goal = facts.condition(lifted.goal(), Term.emptyBinding(lifted.goalSlots()));
    Task task = builder.goal(goal).build();

    Map<Signature, List<BoolFact>> volatiles = new LinkedHashMap<>();
    dynamics.volatiles().forEach(predicate -> volatiles.put(predicate, facts.declared(predicate)));
    Optional<String> obstacle =
        goal.equals(Condition.never()) ? Optional.of(obstacle()) : Optional.empty();
    return new Grounding(task, build(events, task), volatiles, obstacle);
  }

  /**
   * The proof is complete by now, so a deadline that ends the search for words must not hide it.
   */
  private String obstacle() {
    try {
      return new Obstacle(lifted, reached).explain();
    } catch (LimitException e) {
      return "the goal is out of reach even if no action deletes anything";
    }
  }

  /** A second task from the same builder shares the first one's facts. */
  private List<Action> build(List<Instance> events, Task task) {
    if (events.isEmpty()) {
      return List.of();
    }
    events.forEach(event -> event.addTo(builder));
    List<Action> all = builder.build().actions();
    return List.copyOf(all.subList(task.actions().size(), all.size()));
  }

  private void instantiate(Schema schema, Consumer<Instance> sink) {
    Instantiator instantiator = new Instantiator(lifted, schema, reached, facts);
    Relation instances = reachability.instances(schema);
    for (int row : instances.sortedRows()) {
      deadline.tick();
      instantiator.instantiate(instances, row).ifPresent(sink);
    }
  }

  /** Adds rules in the order in which their heads were reached, so that few passes settle them. */
  private void addRules(Axiom axiom) {
    Relation heads = reached.relation(axiom.predicate());
    int[] binding = Term.emptyBinding(axiom.slots());
    for (int row = 0; row < heads.size(); row++) {
      deadline.tick();
      heads.copy(row, binding);
      boolean fits =
          IntStream.range(0, axiom.parameters().size())
              .allMatch(i -> axiom.parameters().get(i).type().contains(binding[i]));
      Condition body = fits ? facts.condition(axiom.body(), binding) : Condition.never();
      if (!body.equals(Condition.never())) {
        builder.rule(facts.fact(axiom.predicate(), row), body);
      }
    }
  }
}
