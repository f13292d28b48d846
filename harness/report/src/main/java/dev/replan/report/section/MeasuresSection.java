package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.MeasureColumn;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Mean;
import dev.replan.report.table.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The measures that the worlds supply. Nothing says whether more is better, so nobody wins. */
public final class MeasuresSection {
  private static final String TITLE = "Measures";
  private static final String NAME = "measures";
  private static final int DIGITS = 3;

  private MeasuresSection() {}

  public static Section of(ChosenEpisodes selection) {
    var table = new AgentTable(selection, "Measure", "Class");
    List<Panel> panels = new ArrayList<>();
    List<String> helps = new ArrayList<>();
    for (MeasureColumn measure : selection.data().measures()) {
      if (measure.name().equals(MeasureColumn.BEST_CHANCE.name())) {
        continue;
      }
      int decimals = decimals(selection.data(), measure);
      for (ChosenEpisodes.ClassGroup group : selection.groups()) {
        if (group.data().values(measure::of).length > 0) {
          table.add(
              group.contest(),
              Optional.empty(),
              (rows, wins) -> AgentTable.mean(Mean.of(rows, measure::of), decimals, false),
              Cell.text(measure.title()),
              Cell.text(group.name()));
        }
      }
      panel(selection, measure).ifPresent(panels::add);
      if (!measure.help().isEmpty()) {
        helps.add(measure.title() + ": " + measure.help() + ".");
      }
    }
    List<Block> blocks = new ArrayList<>();
    if (!panels.isEmpty()) {
      if (!helps.isEmpty()) {
        blocks.add(new Block.Items(helps));
      }
      blocks.add(
          table.build(NAME, "The worlds' own measures: mean (standard deviation) [95% interval]."));
      String caption = "The mean of each measure, with its 95% interval.";
      blocks.add(new Block.Drawn(new Figure(NAME, caption, List.of(), panels)));
    }
    return new Section(TITLE, blocks);
  }

  /** Returns the decimals that show three digits of a typical value. */
  static int decimals(Dataset data, MeasureColumn measure) {
    double size = Arrays.stream(data.values(measure::of)).map(Math::abs).average().orElse(0);
    return size == 0 ? 0 : Math.max(0, DIGITS - 1 - (int) Math.floor(Math.log10(size)));
  }

  private static Optional<Panel> panel(ChosenEpisodes selection, MeasureColumn measure) {
    List<Panel.Dot> dots = new ArrayList<>();
    for (String agent : selection.agents()) {
      Mean.of(Objects.requireNonNull(selection.total().byAgent().get(agent)), measure::of)
          .map(m -> m.interval().orElse(new Estimate(m.value(), m.value(), m.value())))
          .ifPresent(
              mean ->
                  dots.add(
                      new Panel.Dot(
                          agent,
                          selection.key(agent).colour(),
                          mean.value(),
                          mean.low(),
                          mean.high())));
    }
    if (dots.isEmpty()) {
      return Optional.empty();
    }
    double low = Math.min(0, dots.stream().mapToDouble(Panel.Dot::low).min().orElseThrow());
    double high = Math.max(0, dots.stream().mapToDouble(Panel.Dot::high).max().orElseThrow());
    double step = high > low ? Math.pow(10, Math.floor(Math.log10(high - low))) : 1;
    var scale =
        new Panel.Scale(
            measure.title(),
            step * Math.floor(low / step),
            step * (Math.floor(high / step) + 1),
            false);
    return Optional.of(new Panel.Dots(measure.name(), scale, dots));
  }
}
