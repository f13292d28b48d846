package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Constant;
import dev.replan.pddl.lifted.Type;
import dev.replan.pddl.read.Grammar.Listed;
import dev.replan.pddl.read.Node.Group;
import fr.uga.pddl4j.parser.Symbol;
import fr.uga.pddl4j.parser.TypedSymbol;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The types, objects, predicates and functions that a domain and its problem declare. As in Fast
 * Downward, the domain may name the problem's objects, and an atom's arguments may be of any type.
 */
final class Vocabulary {
  static final String TOTAL_COST = "total-cost";
  private static final String ROOT_TYPE = "object";

  private final Grammar grammar;
  private final Map<String, Set<String>> supertypes = new LinkedHashMap<>();
  private final Map<String, BitSet> members = new LinkedHashMap<>();
  private final Map<List<String>, Type> types = new HashMap<>();
  private final Map<String, Constant> objects = new LinkedHashMap<>();
  private final Map<String, Signature> predicates = new LinkedHashMap<>();
  private final Map<String, Signature> functions = new LinkedHashMap<>();

  Vocabulary(Definition domain, Definition problem, Grammar grammar) {
    this.grammar = grammar;
    declareType(ROOT_TYPE);
    for (TypedSymbol type : declared(Listed.TYPES, domain, ":types")) {
      Set<String> above = declareType(type.getImage());
      type.getTypes().forEach(parent -> above.add(parent.getImage()));
      List.copyOf(above).forEach(this::declareType);
    }
    declareObjects(domain, ":constants");
    declareObjects(problem, ":objects");
    domain.items(":predicates").forEach(item -> declare(predicates, item, "predicate"));
    declareFunctions(domain.items(":functions"));
  }

  List<String> objects() {
    return List.copyOf(objects.keySet());
  }

  List<Signature> predicates() {
    return List.copyOf(predicates.values());
  }

  boolean isPredicate(String name) {
    return predicates.containsKey(name);
  }

  boolean hasTypes() {
    return members.size() > 1;
  }

  Constant object(String name, String file, int line) {
    return find(objects, "object", name, file, line);
  }

  Signature predicate(String name, int arguments, String file, int line) {
    return applied(find(predicates, "predicate", name, file, line), arguments, file, line);
  }

  Signature function(String name, int arguments, String file, int line) {
    return applied(find(functions, "function", name, file, line), arguments, file, line);
  }

  /** Returns the type of a variable, which is a union if it was declared with {@code either}. */
  Type typeOf(TypedSymbol variable, String file) {
    List<String> names = variable.getTypes().stream().map(Symbol::getImage).toList();
    return types.computeIfAbsent(
        names,
        key -> {
          BitSet union = new BitSet();
          for (Symbol type : variable.getTypes()) {
            union.or(find(members, "type", type.getImage(), file, type.getBeginLine()));
          }
          String name = String.join(" ", names);
          return new Type(names.size() == 1 ? name : "(either " + name + ")", union);
        });
  }

  private List<TypedSymbol> declared(Listed kind, Definition definition, String keyword) {
    return definition.all(keyword).stream()
        .flatMap(section -> grammar.typedList(kind, section.rest()).stream())
        .toList();
  }

  private Set<String> declareType(String name) {
    members.putIfAbsent(name, new BitSet());
    return supertypes.computeIfAbsent(name, key -> new LinkedHashSet<>(List.of(ROOT_TYPE)));
  }

  private void declareObjects(Definition definition, String section) {
    String file = definition.whole().file();
    for (TypedSymbol symbol : declared(Listed.OBJECTS, definition, section)) {
      Constant fresh = new Constant(symbol.getImage(), objects.size());
      int object = objects.computeIfAbsent(fresh.name(), name -> fresh).object();
      Deque<String> todo = new ArrayDeque<>(List.of(ROOT_TYPE));
      symbol.getTypes().forEach(type -> todo.add(type.getImage()));
      while (!todo.isEmpty()) {
        String type = todo.remove();
        BitSet set = find(members, "type", type, file, symbol.getBeginLine());
        if (!set.get(object)) {
          set.set(object);
          todo.addAll(supertypes.getOrDefault(type, Set.of()));
        }
      }
    }
  }

  private void declareFunctions(List<Node> items) {
    for (int i = 0; i < items.size(); i++) {
      Node item = items.get(i);
      if (i > 0 && items.get(i - 1).is("-") && !item.is("number")) {
        throw item.unsupported("object fluents (functions whose type is not number)");
      }
      if (!item.is("-") && !item.is("number") && !item.is("-number")) {
        declare(functions, item, "function");
      }
    }
    functions.putIfAbsent(TOTAL_COST, new Signature(TOTAL_COST, List.of()));
  }

  private void declare(Map<String, Signature> table, Node item, String kind) {
    Group skeleton = item.asGroup("a " + kind + " in brackets, such as (at ?x - place)");
    String name = skeleton.head();
    if (name.isEmpty() || name.startsWith("?") || name.startsWith(":")) {
      throw item.error("expected the name of a " + kind + " first in " + item.quoted());
    }
    List<Type> parameters =
        grammar.typedList(Listed.VARIABLES, skeleton.rest()).stream()
            .map(variable -> typeOf(variable, item.file()))
            .toList();
    Signature earlier = table.putIfAbsent(name, new Signature(name, parameters));
    if (earlier != null && earlier.arity() != parameters.size()) {
      throw item.error(
          "the " + kind + " " + Names.quote(name) + " is declared twice, with different arguments");
    }
  }

  private static Signature applied(Signature signature, int arguments, String file, int line) {
    int arity = signature.arity();
    if (arguments != arity) {
      String takes = arity + (arity == 1 ? " argument" : " arguments");
      throw new InputException(
          file, line, Names.quote(signature.name()) + " takes " + takes + ", not " + arguments);
    }
    return signature;
  }

  private static <T> T find(Map<String, T> table, String kind, String name, String file, int line) {
    T found = table.get(name);
    if (found == null) {
      throw new InputException(file, line, Names.unknown(kind, name, table.keySet()));
    }
    return found;
  }
}
