package dev.replan.pddl.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares what the files use with what they declare. A difference is only a warning. */
final class Requirements {
  private static final List<String> QUANTIFIERS =
      List.of(":existential-preconditions", ":universal-preconditions");
  private static final Map<String, List<String>> IMPLIED =
      Map.of(
          ":adl",
          List.of(
              ":typing",
              ":disjunctive-preconditions",
              ":equality",
              ":quantified-preconditions",
              ":conditional-effects"),
          ":mdp",
          List.of(":probabilistic-effects", ":rewards"),
          ":ucpop",
          List.of(":adl"),
          ":quantified-preconditions",
          QUANTIFIERS,
          ":disjunctive-preconditions",
          List.of(":negative-preconditions"),
          ":fluents",
          List.of(":numeric-fluents"),
          ":numeric-fluents",
          List.of(":action-costs"));

  private final Set<String> used = new LinkedHashSet<>();

  private final Definition domain;
  private final List<Node> listed = new ArrayList<>();
  private final Set<String> declared = new HashSet<>();

  Requirements(Definition domain, Definition problem) {
    this.domain = domain;
    listed.addAll(domain.items(":requirements"));
    listed.addAll(problem.items(":requirements"));
    for (Node item : listed) {
      declare(item.asWord("a requirement such as :strips"), declared);
    }
  }

  /** Without this, the total cost follows the rules of {@code :action-costs}, and may not fall. */
  boolean declaresFluents() {
    return declared.contains(":numeric-fluents");
  }

  void use(String requirement) {
    used.add(requirement);
  }

  boolean isUsed(String requirement) {
    return used.contains(requirement);
  }

  List<String> warnings() {
    List<String> missing = used.stream().filter(key -> !declared.contains(key)).toList();
    if (listed.isEmpty()) {
      String needed = missing.isEmpty() ? ":strips" : String.join(" ", missing);
      return List.of(domain.whole().warning("(:requirements " + needed + ") is missing"));
    }
    if (missing.isEmpty()) {
      return List.of();
    }
    return List.of(listed.get(0).warning(":requirements lacks " + String.join(" ", missing)));
  }

  private static void declare(String requirement, Set<String> declared) {
    declared.add(requirement);
    IMPLIED.getOrDefault(requirement, List.of()).forEach(implied -> declare(implied, declared));
  }
}
