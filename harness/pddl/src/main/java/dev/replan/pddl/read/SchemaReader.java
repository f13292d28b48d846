package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Schema.Cost;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.TypedName.Listed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one {@code (:action ...)}. Its keys are optional, and its effects may nest in any way. */
final class SchemaReader {
  private static final List<String> KEYS =
      List.of(":parameters", ":vars", ":precondition", ":effect");
  private static final Set<String> ASSIGNMENTS =
      Set.of("increase", "decrease", "assign", "scale-up", "scale-down");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)(e[-+]?\\d++)?");
  private static final double MAX_COST = 1e12;

  private final Scope scope;
  private final ConditionReader conditions;
  private final Vocabulary vocabulary;
  private final Requirements requirements;
  private final Set<Signature> derived;
  private final List<Clause> clauses = new ArrayList<>();

  SchemaReader(
      Scope scope, Vocabulary vocabulary, Requirements requirements, Set<Signature> derived) {
    this.scope = scope;
    this.conditions = new ConditionReader(scope, vocabulary, requirements);
    this.vocabulary = vocabulary;
    this.requirements = requirements;
    this.derived = derived;
  }

  Schema read(Group section) {
    List<Node> items = section.rest();
    String name = items.isEmpty() ? ":" : items.get(0).asWord("the action's name");
    if (name.startsWith(":") || name.startsWith("?")) {
      throw section.error("the action has no name");
    }
    Map<String, Group> values = values(items.subList(1, items.size()));
    Group nothing = new Group(section.file(), section.line(), List.of());
    List<TypedName> names =
        TypedName.list(Listed.VARIABLES, values.getOrDefault(":parameters", nothing).items());
    int arity = names.size();
    names.addAll(TypedName.list(Listed.VARIABLES, values.getOrDefault(":vars", nothing).items()));
    List<Variable> parameters = scope.declare(names);
    Formula precondition = conditions.read(values.getOrDefault(":precondition", nothing));
    clause(List.of(), Formula.always(), values.getOrDefault(":effect", nothing));
    return new Schema(name, parameters, arity, scope.slots(), precondition, List.copyOf(clauses));
  }

  /** Reads a number that stands for a cost. */
  static double cost(Node node) {
    double value = number(node);
    if (value < 0 || value > MAX_COST) {
      throw node.error("a cost must lie between 0 and 10^12, but this one is " + node.quoted());
    }
    return value;
  }

  static double number(Node node) {
    if (!isNumber(node)) {
      throw node.error("expected a number, but found " + node.quoted());
    }
    double value = Double.parseDouble(node.toString());
    if (Double.isInfinite(value)) {
      throw node.error("the number " + node.quoted() + " is too large");
    }
    return value;
  }

  static boolean isNumber(Node node) {
    return node instanceof Node.Word word && NUMBER.matcher(word.text()).matches();
  }

  private static Map<String, Group> values(List<Node> items) {
    Map<String, Group> values = new HashMap<>();
    for (int i = 0; i < items.size(); i += 2) {
      Node key = items.get(i);
      if (key instanceof Group) {
        throw key.error(
            "expected one of "
                + String.join(" ", KEYS)
                + ", but found "
                + key.quoted()
                + "; is an (and ...) missing or closed too early?");
      }
      if (!KEYS.contains(key.toString())) {
        throw key.error(Names.unknown("key", key.toString(), KEYS));
      }
      if (i + 1 == items.size()) {
        throw key.error("nothing follows " + key);
      }
      if (values.put(key.toString(), items.get(i + 1).asGroup("a '(' after " + key)) != null) {
        throw key.error("the action has a second " + key);
      }
    }
    return values;
  }

  private void clause(List<Variable> variables, Formula condition, Node effect) {
    Clause open = new Clause(variables, condition, new ArrayList<>(), new ArrayList<>());
    int place = clauses.size();
    collect(open, effect);
    if (!open.literals().isEmpty() || !open.costs().isEmpty()) {
      clauses.add(
          place,
          new Clause(
              variables, condition, List.copyOf(open.literals()), List.copyOf(open.costs())));
    }
  }

  private void collect(Clause open, Node node) {
    Group effect = node.asGroup("an effect in brackets");
    String head = effect.head();
    if (effect.items().isEmpty() || head.equals("and")) {
      effect.rest().forEach(part -> collect(open, part));
    } else if (effect.isFlat() && vocabulary.isPredicate(head)) {
      open.literals().add(literal(effect));
    } else if (head.equals("forall")) {
      requirements.use(":conditional-effects");
      List<Node> operands = effect.operands(2, "(forall (VARIABLES) EFFECT)");
      List<Variable> more = scope.enter(operands.get(0).asGroup("variables in brackets").items());
      List<Variable> all = Stream.concat(open.variables().stream(), more.stream()).toList();
      clause(all, open.condition(), operands.get(1));
      scope.leave(more);
    } else if (head.equals("when")) {
      requirements.use(":conditional-effects");
      List<Node> operands = effect.operands(2, "(when CONDITION EFFECT)");
      Formula both = Formula.and(List.of(open.condition(), conditions.read(operands.get(0))));
      clause(open.variables(), both, operands.get(1));
    } else if (ASSIGNMENTS.contains(head)) {
      open.costs().add(increase(effect));
    } else if (head.equals("oneof") || head.equals("probabilistic")) {
      throw effect.unsupported("non-deterministic effects");
    } else {
      open.literals().add(literal(effect));
    }
  }

  private Literal literal(Group effect) {
    Literal literal = scope.literal(effect);
    Signature predicate = literal.atom().signature();
    if (derived.contains(predicate)) {
      throw effect.error(Names.quote(predicate.name()) + " is derived, so no effect may change it");
    }
    return literal;
  }

  private Cost increase(Group effect) {
    List<Node> operands = effect.operands(2, "(increase (total-cost) AMOUNT)");
    Node target = operands.get(0);
    String function = target instanceof Group call ? call.head() : target.toString();
    Signature counter = vocabulary.costCounter();
    if (!effect.head().equals("increase") || !function.equals(counter.name())) {
      throw effect.unsupported("numeric fluents, other than increasing (" + counter + "),");
    }
    requirements.use(":action-costs");
    Node amount = operands.get(1);
    if (isNumber(amount)) {
      return new Cost.Fixed(cost(amount));
    }
    Atom lookup = scope.function(amount);
    if (lookup.signature() == counter) {
      throw effect.unsupported("costs that depend on (" + counter + ")");
    }
    return new Cost.Lookup(lookup);
  }
}
