package dev.replan.pddl.read;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.read.Node.Group;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a user's domain and problem again, for another moment. Both must read without error. */
public final class Restatement {
  private final PddlText domain;
  private final PddlText problem;
  private final List<Node> problemSections;

  private Restatement(PddlText domain, PddlText problem) {
    this.domain = domain;
    this.problem = problem;
    this.problemSections = sections(problem, "problem");
  }

  /** Takes a world's files by their role, and returns nothing if they are not PDDL's two. */
  public static Optional<Restatement> of(Map<String, String> sources) {
    String domain = sources.get("domain");
    String problem = sources.get("problem");
    return domain == null || problem == null
        ? Optional.empty()
        : Optional.of(
            new Restatement(new PddlText("domain", domain), new PddlText("problem", problem)));
  }

  /** Returns whether the files have neither chance nor rewards. */
  public boolean isCertain() {
    LiftedTask task = PddlReader.read(domain, problem, Deadline.never());
    return !task.hasChance() && task.goalReward().isEmpty();
  }

  /**
   * Returns the atoms and values of the problem's start in alphabetical order, but for some.
   *
   * @param facts atoms and functions to leave out, such as {@code (on a b)}
   */
  public List<String> initWithout(Set<String> facts) {
    return problemSections.stream()
        .filter(section -> head(section).equals(":init"))
        .flatMap(init -> ((Group) init).rest().stream())
        .filter(entry -> !head(entry).equals("not") && !facts.contains(subject(entry)))
        .map(Node::toString)
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns the domain with no events and only these actions; as written, if that is all. */
  public String domainWith(Set<String> actions) {
    List<Node> all = sections(domain, "domain");
    List<Node> kept = all.stream().filter(section -> isKept(section, actions)).toList();
    return kept.size() == all.size() && isAlone(domain)
        ? domain.text().stripTrailing() + "\n"
        : kept.stream().map(Node::toString).collect(Collectors.joining("\n  ", "(", ")\n"));
  }

  /** Returns the problem with another start and the conjunction of other conditions as its goal. */
  public String problemWith(List<String> init, List<String> goal) {
    return problemSections.stream()
        .map(
            section ->
                switch (head(section)) {
                  case ":init" -> "(:init\n    " + String.join("\n    ", init) + ")";
                  case ":goal" -> "(:goal (and " + String.join(" ", goal) + "))";
                  default -> section.toString();
                })
        .collect(Collectors.joining("\n  ", "(", ")\n"));
  }

  private static boolean isKept(Node section, Set<String> actions) {
    return head(section).equals(":action")
        ? actions.contains(((Group) section).items().get(1).toString())
        : !head(section).equals(":event");
  }

  private static String subject(Node entry) {
    Node subject = head(entry).equals("=") ? ((Group) entry).items().get(1) : entry;
    return subject instanceof Group ? "" + subject : "(" + subject + ")";
  }

  private static boolean isAlone(PddlText file) {
    return Brackets.parse(file, Deadline.never()).size() == 1;
  }

  /** One file may hold both the domain and the problem. */
  private static List<Node> sections(PddlText file, String role) {
    return Brackets.parse(file, Deadline.never()).stream()
        .filter(node -> head(node).equals("define"))
        .map(node -> ((Group) node).items())
        .filter(items -> items.stream().anyMatch(item -> head(item).equals(role)))
        .findFirst()
        .orElseThrow();
  }

  private static String head(Node node) {
    return node instanceof Group group ? group.head() : "";
  }
}
