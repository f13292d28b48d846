package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Rate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How often each agent succeeds: the paper's Table 3. */
public final class SuccessSection {
  private SuccessSection() {}

  public static Section of(Selection selection) {
    Block table =
        new AgentTable<Estimate>(
                rows -> Optional.of(Rate.of(rows).wilson()),
                Estimate::value,
                (rate, best) -> Words.interval(rate, 2, "", best))
            .build(
                "success",
                "Success rate [95% Wilson interval]. The best of each row is bold.",
                selection);
    var figure =
        new Figure(
            "success",
            "Success rate with its 95% Wilson interval.",
            List.of(),
            selection.panels().stream().map(group -> panel(group, selection)).toList());
    return new Section("Success", List.of(table, new Block.Drawn(figure)));
  }

  private static Panel panel(Selection.Group group, Selection selection) {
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
