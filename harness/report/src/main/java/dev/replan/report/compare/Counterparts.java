package dev.replan.report.compare;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import java.util.ArrayList;
import java.util.List;

/** An agent of the first run, and the agent of the second that it is compared with. */
public record Counterparts(String before, String after) {
  /** Pairs agents by name, and the two that are left if each run has one. */
  public static List<Counterparts> byName(ComparedRun first, ComparedRun second) {
    List<String> before = new ArrayList<>(first.episodes().agents());
    List<String> after = new ArrayList<>(second.episodes().agents());
    List<String> both = before.stream().filter(after::contains).toList();
    before.removeAll(both);
    after.removeAll(both);
    List<Counterparts> pairs = new ArrayList<>();
    both.forEach(name -> pairs.add(new Counterparts(name, name)));
    if (before.size() == 1 && after.size() == 1) {
      pairs.add(new Counterparts(before.get(0), after.get(0)));
    }
    return pairs;
  }

  /** Refuses a name that its run does not have. */
  public Counterparts checked(ComparedRun first, ComparedRun second) {
    require(before, first);
    require(after, second);
    return this;
  }

  String label() {
    return before.equals(after) ? before : before + " -> " + after;
  }

  private static void require(String agent, ComparedRun run) {
    List<String> known = run.episodes().agents();
    if (!known.contains(agent)) {
      throw new InputException(run.path().toString(), Names.unknown("agent", agent, known));
    }
  }
}
