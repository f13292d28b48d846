package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.read.Node.Group;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The {@code (define ...)} of a domain or a problem. Its sections may come in any order. */
record Definition(Group whole, Kind kind, String name, List<Group> sections) {
  private static final Map<String, String> UNSUPPORTED =
      Map.of(
          ":durative-action", "durative actions",
          ":constraints", "constraints",
          ":process", "processes",
          ":axiom", "PDDL 1.2 axioms (use :derived)",
          ":task", "hierarchical tasks",
          ":method", "hierarchical tasks",
          ":htn", "hierarchical tasks");

  /** The two kinds of file, with the sections that each may have. */
  enum Kind {
    DOMAIN(":requirements :types :constants :predicates :functions :derived :action :event"),
    PROBLEM(":domain :requirements :objects :init :goal :goal-reward :metric :length");

    private final String sections;

    Kind(String sections) {
      this.sections = sections;
    }
  }

  /** Returns a file's one or two definitions, that of the wanted kind first. */
  static List<Definition> read(PddlText source, Kind wanted, Deadline deadline) {
    List<Definition> found = new ArrayList<>();
    for (Node node : Brackets.parse(source, deadline)) {
      if (node instanceof Group group && group.head().equals("define")) {
        Definition definition = of(group);
        if (found.stream().anyMatch(earlier -> earlier.kind == definition.kind)) {
          throw node.error("the file holds a second " + Names.of(definition.kind));
        }
        found.add(definition);
      } else if (!found.isEmpty()) {
        throw node.error(
            node.quoted() + " stands after the end of (define ...); is there a ')' too many?");
      } else if (!(node instanceof Group group && group.head().equals("in-package"))) {
        throw node.error("expected " + form(wanted) + ", but found " + node.quoted());
      }
    }
    if (found.isEmpty()) {
      throw new InputException(source.name(), 1, "the file is empty; expected " + form(wanted));
    }
    found.sort(Comparator.comparing(one -> one.kind != wanted));
    return found;
  }

  private static String form(Kind kind) {
    return "(define (" + Names.of(kind) + " NAME) ...)";
  }

  private static Definition of(Group whole) {
    String form = "(domain NAME) or (problem NAME)";
    if (whole.rest().isEmpty()) {
      throw whole.error("expected " + form + " after define");
    }
    Group title = whole.rest().get(0).asGroup(form);
    if (!title.head().equals("domain") && !title.head().equals("problem")) {
      throw title.error("expected " + form + ", but found " + title.quoted());
    }
    Kind kind = title.head().equals("domain") ? Kind.DOMAIN : Kind.PROBLEM;
    String name = title.operands(1, form).get(0).asWord("a name");
    List<Group> sections = whole.rest().stream().skip(1).map(item -> section(item, kind)).toList();
    return new Definition(whole, kind, name, sections);
  }

  private static Group section(Node item, Kind kind) {
    if (!(item instanceof Group section && section.head().startsWith(":"))) {
      throw item.error(
          "expected a section, but found " + item.quoted() + "; is there a ')' too many above?");
    }
    String feature = UNSUPPORTED.get(section.head());
    if (feature != null) {
      throw section.unsupported(feature);
    }
    List<String> known = List.of(kind.sections.split(" "));
    if (!known.contains(section.head())) {
      throw section.error(Names.unknown(Names.of(kind) + " section", section.head(), known));
    }
    return section;
  }

  List<Group> all(String... keywords) {
    return sections.stream().filter(section -> List.of(keywords).contains(section.head())).toList();
  }

  /** Returns the names of the functions to which one of some operators is applied anywhere. */
  Set<String> targetsOf(Set<String> operators) {
    Set<String> names = new HashSet<>();
    Deque<Group> todo = new ArrayDeque<>(sections);
    while (!todo.isEmpty()) {
      Group group = todo.pop();
      if (operators.contains(group.head()) && !group.rest().isEmpty()) {
        Node target = group.rest().get(0);
        names.add(target instanceof Group call ? call.head() : target.toString());
      }
      group.items().stream()
          .filter(Group.class::isInstance)
          .forEach(item -> todo.push((Group) item));
    }
    return names;
  }

  /** Returns the contents of every section of one kind. */
  List<Node> items(String keyword) {
    return all(keyword).stream().flatMap(section -> section.rest().stream()).toList();
  }

  Optional<Group> atMostOne(String keyword) {
    List<Group> found = all(keyword);
    if (found.size() > 1) {
      throw found.get(1).error("there is a second (" + keyword + " ...)");
    }
    return found.stream().findFirst();
  }
}
