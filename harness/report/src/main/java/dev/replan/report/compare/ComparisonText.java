package dev.replan.report.compare;

import dev.replan.config.Names;
import dev.replan.lab.text.Columns;
import dev.replan.report.compare.AgentComparison.Judged;
import dev.replan.report.compare.AgentComparison.Judgement;
import dev.replan.report.section.Words;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Writes a comparison for a terminal or the log of a build. */
public final class ComparisonText {
  /** With fewer observations, chance alone makes all of them worse too often. */
  private static final int FEWEST_TELLING = 10;

  private final RunComparison comparison;
  private final List<String> lines = new ArrayList<>();

  private ComparisonText(RunComparison comparison) {
    this.comparison = comparison;
  }

  /**
   * Returns the answer, the figures, what else differs and the flipped episodes.
   *
   * @param flips the most episodes to list of each kind
   * @param replayOptions the words to add to each command that replays one
   */
  public static String of(RunComparison comparison, int flips, List<String> replayOptions) {
    var text = new ComparisonText(comparison);
    if (comparison.hasPairs()) {
      text.answer();
      text.table();
    }
    text.differences();
    text.lines.addAll(FlippedEpisodes.of(comparison, flips, replayOptions));
    return String.join("\n", text.lines).stripTrailing() + "\n";
  }

  private void answer() {
    List<String> worse = changes(Judgement.WORSE);
    List<String> better = changes(Judgement.BETTER);
    String pairs = Words.count(comparison.pairs().size(), "pair") + " of episodes";
    if (!worse.isEmpty()) {
      lines.add("The second run is worse, over " + pairs + ".");
    } else if (!better.isEmpty()) {
      lines.add("The second run is better, over " + pairs + ".");
    } else {
      lines.add(
          (comparison.agents().keySet().stream().allMatch(agent -> !agent.moved())
                  ? "The results are the same in all "
                  : "There is no clear change over ")
              + pairs
              + ".");
    }
    worse.forEach(change -> lines.add("  Worse: " + change));
    better.forEach(change -> lines.add("  Better: " + change));
    for (AgentComparison agent : comparison.agents().keySet()) {
      if (!agent.isExact() && agent.moved() && agent.units() < FEWEST_TELLING) {
        lines.add(
            "  %s has only %s, too few to tell most changes from luck."
                .formatted(agent.agents().label(), Words.count(agent.units(), "observation")));
      }
    }
    lines.add("");
  }

  /** Names a class only for what the total does not show. */
  private List<String> changes(Judgement judgement) {
    List<String> changes = new ArrayList<>();
    comparison
        .agents()
        .forEach(
            (agent, all) -> {
              Set<Yardstick> overall = EnumSet.noneOf(Yardstick.class);
              List<String> parts = new ArrayList<>();
              for (Judged judged : all) {
                Yardstick yardstick = judged.movement().yardstick();
                if (judged.judgement() == judgement && !overall.contains(yardstick)) {
                  if (judged.isTotal()) {
                    overall.add(yardstick);
                  }
                  parts.add(
                      "%s %s %s%s"
                          .formatted(
                              yardstick.label,
                              signed(judged.movement().change().value(), yardstick),
                              yardstick.isShare() ? "points" : yardstick.unit,
                              judged.isTotal() ? "" : " in class " + judged.scope().name()));
                }
              }
              if (!parts.isEmpty()) {
                changes.add(agent.agents().label() + ": " + String.join(", ", parts));
              }
            });
    return changes;
  }

  private void table() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "agent",
            "class",
            "",
            "before",
            "after",
            "change [95% interval]",
            "pairs",
            "worse",
            "better",
            ""));
    comparison
        .agents()
        .forEach(
            (agent, all) ->
                all.stream()
                    .filter(judged -> isShown(agent, judged))
                    .forEach(judged -> rows.add(row(agent, judged))));
    lines.add(
        Columns.align(rows)
            + "Time counts a loss at the time-out. Faults are episodes with an error or a failed planner call.");
    lines.add(
        "A judgement takes more than an interval that excludes 0: equal runs are judged worse less than once in %s."
            .formatted(Math.round(1 / RunComparison.FALSE_ALARMS)));
    if (comparison.agents().keySet().stream().anyMatch(AgentComparison::isTimed)) {
      lines.add(
          "Measured thinking varies with the machine, so it counts only through success and time.");
    }
    lines.add("");
  }

  private static boolean isShown(AgentComparison agent, Judged judged) {
    boolean success = judged.movement().yardstick() == Yardstick.SUCCESS;
    return judged.isTotal()
        ? success || agent.moved()
        : judged.judgement() != Judgement.NO_CLEAR_CHANGE || (success && judged.movement().moved());
  }

  private static List<String> row(AgentComparison agent, Judged judged) {
    Movement movement = judged.movement();
    Yardstick yardstick = movement.yardstick();
    Estimate change = movement.change();
    boolean certain = Double.isNaN(change.low()) || (agent.isExact() && !agent.moved());
    String judgement =
        judged.judgement() == Judgement.NO_CLEAR_CHANGE ? "" : Names.of(judged.judgement());
    return List.of(
        agent.agents().label(),
        judged.scope().name(),
        yardstick.label + " (" + yardstick.unit + ")",
        fixed(movement.before(), yardstick),
        fixed(movement.after(), yardstick),
        signed(change.value(), yardstick)
            + (certain
                ? ""
                : " ["
                    + signed(change.low(), yardstick)
                    + ", "
                    + signed(change.high(), yardstick)
                    + "]"),
        Integer.toString(movement.pairs()),
        Integer.toString(movement.worse()),
        Integer.toString(movement.better()),
        movement.moved() ? judgement : "same");
  }

  private void differences() {
    List<String> differences = RunDifferences.of(comparison);
    boolean stores =
        comparison.before().record().isPresent() && comparison.after().record().isPresent();
    lines.add(
        differences.isEmpty()
            ? "Nothing else is known to differ."
            : "What differs besides the results:");
    differences.forEach(line -> lines.add("  " + line));
    if (!stores) {
      lines.add("An episodes file does not tell its agents' settings, its code or its machine.");
    }
    lines.add("");
  }

  private static String fixed(double value, Yardstick yardstick) {
    return Numbers.fixed(value, yardstick.isShare() ? 1 : 2);
  }

  private static String signed(double value, Yardstick yardstick) {
    String text = fixed(value, yardstick);
    return value > 0 && !text.equals(fixed(0, yardstick)) ? "+" + text : text;
  }
}
