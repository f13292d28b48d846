package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Constant;
import dev.replan.pddl.lifted.Type;
import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.Node.Word;
import dev.replan.pddl.read.TypedName.Listed;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The types, objects, predicates and functions that a domain and its problem declare. As in Fast
 * Downward, the domain may name the problem's objects, and an atom's arguments may be of any type.
 */
final class Vocabulary {
  static final String TOTAL_COST = "total-cost";
  static final String REWARD = "reward";

  private final Map<String, Set<String>> supertypes = new LinkedHashMap<>();
  private final Map<String, BitSet> members = new LinkedHashMap<>();
  private final Map<List<String>, Type> types = new HashMap<>();
  private final Map<String, Constant> objects = new LinkedHashMap<>();
  private final Map<String, Signature> predicates = new LinkedHashMap<>();
  private final Map<String, Signature> functions = new LinkedHashMap<>();
  private final Set<String> changed;
  private final Set<Signature> read = new HashSet<>();
  private final boolean hasReward;

  /**
   * {@code metricReadsReward} says whether the metric treats {@code reward} as a function like any
   * other.
   */
  Vocabulary(Definition domain, Definition problem, boolean metricReadsReward) {
    declareType(TypedName.ROOT_TYPE);
    for (TypedName type : declared(Listed.TYPES, domain, ":types")) {
      Set<String> above = declareType(type.name().text());
      type.types().forEach(parent -> above.add(parent.text()));
      List.copyOf(above).forEach(this::declareType);
    }
    declareObjects(domain, ":constants");
    declareObjects(problem, ":objects");
    domain.items(":predicates").forEach(item -> declare(predicates, item, "predicate"));
    declareFunctions(domain.items(":functions"));
    // PPDDL's reward needs no declaration. Any other function of that name stays what it is.
    Signature declared = functions.get(REWARD);
    hasReward =
        declared == null
            || (declared.arity() == 0
                && !metricReadsReward
                && domain.targetsOf(Set.of("increase", "decrease")).contains(REWARD));
    changed = domain.targetsOf(EffectReader.ASSIGNMENTS);
  }

  Signature totalCost() {
    return Objects.requireNonNull(functions.get(TOTAL_COST));
  }

  boolean isObject(String name) {
    return objects.containsKey(name);
  }

  boolean isFunction(String name) {
    return functions.containsKey(name);
  }

  /** Returns whether some action changes a function. */
  boolean isFluent(Signature function) {
    return changed.contains(function.name());
  }

  void noteRead(Signature function) {
    read.add(function);
  }

  /** Returns the functions that actions change and that no expression so far has read. */
  Set<Signature> unreadFluents() {
    return functions.values().stream()
        .filter(function -> isFluent(function) && !read.contains(function))
        .collect(Collectors.toCollection(HashSet::new));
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

  boolean isReward(Node function) {
    return hasReward && function.names(REWARD);
  }

  boolean hasTypes() {
    return members.size() > 1;
  }

  Constant object(String name, Node place) {
    return find(objects, "object", name, place);
  }

  Signature predicate(String name, int arguments, Node place) {
    return applied(find(predicates, "predicate", name, place), arguments, place);
  }

  Signature function(String name, int arguments, Node place) {
    return applied(find(functions, "function", name, place), arguments, place);
  }

  /** Returns the type of a variable, which is a union if it was declared with {@code either}. */
  Type typeOf(TypedName variable) {
    List<String> names = variable.types().stream().map(Word::text).toList();
    return types.computeIfAbsent(
        names,
        key -> {
          BitSet union = new BitSet();
          for (Word type : variable.types()) {
            union.or(find(members, "type", type.text(), type));
          }
          String name = String.join(" ", names);
          return new Type(names.size() == 1 ? name : "(either " + name + ")", union);
        });
  }

  private static List<TypedName> declared(Listed kind, Definition definition, String keyword) {
    return definition.all(keyword).stream()
        .flatMap(section -> TypedName.list(kind, section.rest()).stream())
        .toList();
  }

  private Set<String> declareType(String name) {
    members.putIfAbsent(name, new BitSet());
    return supertypes.computeIfAbsent(
        name, key -> new LinkedHashSet<>(List.of(TypedName.ROOT_TYPE)));
  }

  private void declareObjects(Definition definition, String section) {
    for (TypedName entry : declared(Listed.OBJECTS, definition, section)) {
      Constant fresh = new Constant(entry.name().text(), objects.size());
      int object = objects.computeIfAbsent(fresh.name(), name -> fresh).object();
      Deque<String> todo = new ArrayDeque<>(List.of(TypedName.ROOT_TYPE));
      entry.types().forEach(type -> todo.add(type.text()));
      while (!todo.isEmpty()) {
        String type = todo.remove();
        BitSet set = find(members, "type", type, entry.name());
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
        TypedName.list(Listed.VARIABLES, skeleton.rest()).stream().map(this::typeOf).toList();
    Signature earlier = table.putIfAbsent(name, new Signature(name, parameters));
    if (earlier != null && earlier.arity() != parameters.size()) {
      throw item.error(
          "the " + kind + " " + Names.quote(name) + " is declared twice, with different arguments");
    }
  }

  private static Signature applied(Signature signature, int arguments, Node place) {
    int arity = signature.arity();
    if (arguments != arity) {
      String takes = arity + (arity == 1 ? " argument" : " arguments");
      throw place.error(Names.quote(signature.name()) + " takes " + takes + ", not " + arguments);
    }
    return signature;
  }

  private static <T> T find(Map<String, T> table, String kind, String name, Node place) {
    T found = table.get(name);
    if (found == null) {
      throw place.error(Names.unknown(kind, name, table.keySet()));
    }
    return found;
  }
}
