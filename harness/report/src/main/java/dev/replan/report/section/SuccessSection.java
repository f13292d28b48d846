package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Rate;
import java.util.ArrayList;
import java.util.List;

/** How often each agent succeeds: the paper's Table 3. */
public final class SuccessSection {
  /** How to read a table of rates. */
  static final String READING =
      "[95% Wilson interval], with its episodes and errors. An error is a loss. Bold marks an agent"
          + " that beats every other.";

  private SuccessSection() {}

  public static Section of(ChosenEpisodes selection) {
    Block table =
        AgentTable.byClass(selection, contest -> contest.success().winner(), AgentTable::rate)
            .build("success", "Success rate " + READING);
    var figure =
        new Figure(
            "success",
            "Success rate with its 95% Wilson interval.",
            List.of(),
            selection.panels().stream().map(group -> panel(group, selection)).toList());
    List<Block> blocks = new ArrayList<>(List.of(table, new Block.Drawn(figure)));
    BestChanceTable.of(selection).ifPresent(blocks::add);
    return new Section("Success", blocks);
  }

  private static Panel panel(ChosenEpisodes.ClassGroup group, ChosenEpisodes selection) {
    List<Panel.Dot> dots = new ArrayList<>();
    for (String agent : selection.agents()) {
      Dataset rows = group.byAgent().get(agent);
      if (rows != null) {
        Estimate rate = Rate.of(rows).wilson();
        String colour = selection.key(agent).colour();
        dots.add(new Panel.Dot(agent, colour, rate.value(), rate.low(), rate.high()));
      }
    }
    return new Panel.Dots(group.name(), Panel.Scale.linear("Success rate", 1), dots);
  }
}
