package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.read.Node.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Conditions from outside the problem's file that belong to the goal only while they are wanted.
 */
final class OptionalGoals {
  private final List<Node> conditions = new ArrayList<>();
  private final List<Signature> wanted = new ArrayList<>();

  OptionalGoals(List<PddlText> texts, Deadline deadline) {
    for (PddlText text : texts) {
      List<Node> nodes = Brackets.parse(text, deadline);
      if (nodes.size() != 1) {
        throw new InputException(text.name(), "expected one condition, such as (at box home)");
      }
      Node condition = nodes.get(0);
      if (isOptional(condition)) {
        throw condition.error(condition.quoted() + " is listed twice");
      }
      conditions.add(condition);
      // The brackets keep the name apart from every predicate of the domain.
      wanted.add(new Signature("wanted " + condition, List.of()));
    }
  }

  List<Signature> wanted() {
    return List.copyOf(wanted);
  }

  /** Returns the problem's goal, with these added to it or put in the place of their like. */
  Formula goal(Node written, Function<Node, Formula> reader) {
    if (conditions.isEmpty()) {
      return reader.apply(written);
    }
    List<Formula> parts = new ArrayList<>(always(written).map(reader).toList());
    for (int i = 0; i < conditions.size(); i++) {
      Formula unwanted = new Formula.Literal(new Atom(wanted.get(i), List.of()), false);
      parts.add(Formula.or(List.of(unwanted, reader.apply(conditions.get(i)))));
    }
    return Formula.and(parts);
  }

  private Stream<Node> always(Node goal) {
    if (isOptional(goal)) {
      return Stream.of();
    }
    return goal instanceof Group all && all.head().equals("and")
        ? all.rest().stream().flatMap(this::always)
        : Stream.of(goal);
  }

  private boolean isOptional(Node goal) {
    return conditions.stream().anyMatch(each -> each.toString().equals(goal.toString()));
  }
}
