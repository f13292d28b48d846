package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.TypedName.Listed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one {@code (:action ...)} or {@code (:event ...)}. Its keys are optional. */
final class SchemaReader {
  private static final List<String> KEYS =
      List.of(":parameters", ":vars", ":precondition", ":effect");

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)(e[-+]?\\d++|/\\d++)?");
  private static final double MAX_COST = 1e12;

  private final Scope scope;
  private final ConditionReader conditions;
  private final EffectReader effects;

  SchemaReader(
      Scope scope, Vocabulary vocabulary, Requirements requirements, Set<Signature> derived) {
    this.scope = scope;
    this.conditions = new ConditionReader(scope, vocabulary, requirements);
    this.effects = new EffectReader(scope, vocabulary, requirements, derived);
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
    List<Clause> clauses = effects.read(values.getOrDefault(":effect", nothing));
    boolean isEvent = section.head().equals(":event");
    return new Schema(
        name,
        isEvent,
        parameters,
        arity,
        scope.slots(),
        precondition,
        clauses,
        effects.lotteries());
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
    String[] fraction = node.toString().split("/", 2);
    double divisor = fraction.length == 1 ? 1 : Double.parseDouble(fraction[1]);
    if (divisor == 0) {
      throw node.error("the fraction " + node.quoted() + " divides by zero");
    }
    double value = Double.parseDouble(fraction[0]) / divisor;
    if (!Double.isFinite(value)) {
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
}
