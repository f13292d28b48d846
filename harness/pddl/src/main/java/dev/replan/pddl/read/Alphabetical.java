package dev.replan.pddl.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Sorts the lists of a PDDL file whose order means nothing. */
final class Alphabetical {
  private static final Comparator<Node> BY_TEXT = Comparator.comparing(Node::toString);
  private static final Set<String> SCHEMAS = Set.of(":action", ":event", ":derived");

  private Alphabetical() {}

  /** Takes a {@code (define ...)} that the reader has accepted. */
  static Node sort(Node definition) {
    if (!(definition instanceof Node.Group whole)) {
      return definition;
    }
    Stream<Node> sections =
        whole.items().stream().filter(item -> !isSchema(item)).map(Alphabetical::section);
    Stream<Node> schemas = whole.items().stream().filter(Alphabetical::isSchema).sorted(BY_TEXT);
    return with(whole, Stream.concat(sections, schemas));
  }

  private static boolean isSchema(Node node) {
    return node instanceof Node.Group group && SCHEMAS.contains(group.head());
  }

  private static Node section(Node node) {
    if (!(node instanceof Node.Group group)) {
      return node;
    }
    Stream<Node> head = group.items().stream().limit(1);
    return switch (group.head()) {
      case ":objects", ":constants" -> with(group, Stream.concat(head, typedNames(group)));
      case ":init", ":predicates", "and" ->
          with(group, Stream.concat(head, group.rest().stream().sorted(BY_TEXT)));
      case ":goal" -> with(group, group.items().stream().map(Alphabetical::section));
      default -> group;
    };
  }

  /** Gives each name its own type. Those that have none must come last to stay so. */
  private static Stream<Node> typedNames(Node.Group list) {
    List<List<Node>> typed = new ArrayList<>();
    List<Node> waiting = new ArrayList<>();
    for (Iterator<Node> items = list.rest().iterator(); items.hasNext(); ) {
      Node item = items.next();
      if (item.is("-") && items.hasNext()) {
        Node type = items.next();
        waiting.forEach(name -> typed.add(List.of(name, item, type)));
        waiting.clear();
      } else {
        waiting.add(item);
      }
    }
    typed.sort(Comparator.comparing(List::toString));
    return Stream.concat(typed.stream().flatMap(List::stream), waiting.stream().sorted(BY_TEXT));
  }

  private static Node with(Node.Group group, Stream<Node> items) {
    return new Node.Group(group.file(), group.line(), items.toList());
  }
}
