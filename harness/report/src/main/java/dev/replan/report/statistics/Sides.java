package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.MeasureColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The agents that called a planner and those that did not, each from the most successful down. An
 * agent whose every episode ended in an error has not shown what it is, and is on neither side. Nor
 * is an exact reference, which neither calls a planner nor merely reacts.
 */
public record Sides(List<String> planning, List<String> reactive) {
  public static Sides of(Contest contest) {
    var sides = new Sides(new ArrayList<>(), new ArrayList<>());
    for (String agent : contest.success().ranking()) {
      Dataset rows = Objects.requireNonNull(contest.byAgent().get(agent));
      if (rows.plans()) {
        sides.planning.add(agent);
      } else if (contest.rate(agent).errors() < rows.size()
          && rows.values(MeasureColumn.BEST_CHANCE::of).length == 0) {
        sides.reactive.add(agent);
      }
    }
    return sides;
  }

  /** Returns true if an agent that plans beats all that do not, and false if the reverse holds. */
  public Optional<Boolean> planningPays(Verdicts verdicts) {
    return champion(planning, reactive, verdicts)
        .map(agent -> true)
        .or(() -> champion(reactive, planning, verdicts).map(agent -> false));
  }

  /** Returns the first agent of a side that beats the whole of the other side. */
  public static Optional<String> champion(
      List<String> side, List<String> others, Verdicts verdicts) {
    return side.stream()
        .filter(agent -> others.stream().allMatch(other -> verdicts.beats(agent, other)))
        .findFirst();
  }
}
