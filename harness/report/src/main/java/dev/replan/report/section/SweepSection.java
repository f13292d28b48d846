package dev.replan.report.section;

import dev.replan.lab.experiment.SweptValue;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.SweptColumn;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.statistics.RateOverMaps;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Success against each setting that was swept. */
public final class SweepSection {
  /** How much of a step's width its series may spread over. */
  private static final double SPREAD = 0.3;

  private static final String READING =
      ", with a 95% interval over maps. With fewer than "
          + PairedLead.FEWEST_MAPS
          + " maps, the interval is about those maps alone.";

  private final ChosenEpisodes selection;
  private final Column owner;
  private final Map<String, Figure.Key> legend = new LinkedHashMap<>();
  private final List<Panel> panels = new ArrayList<>();
  private final List<List<Cell>> rows = new ArrayList<>();

  private SweepSection(ChosenEpisodes selection, Column owner) {
    this.selection = selection;
    this.owner = owner;
  }

  public static Section of(ChosenEpisodes selection) {
    return new Section(
        "Sweeps",
        Stream.of(Column.AGENT, Column.CLASS)
            .flatMap(owner -> new SweepSection(selection, owner).blocks().stream())
            .toList());
  }

  private List<Block> blocks() {
    List<SweptColumn> columns =
        selection.data().sweeps().stream().filter(column -> column.owner() == owner).toList();
    for (SweptColumn column : columns) {
      if (owner == Column.AGENT) {
        selection.groups().forEach(group -> ofAgents(column, group, columns));
      } else {
        ofClasses(column);
      }
    }
    if (panels.isEmpty()) {
      return List.of();
    }
    String name = owner.heading() + "-sweep";
    String caption =
        "Success rate against each swept setting of the "
            + (owner == Column.AGENT ? "agents" : "worlds")
            + READING;
    List<String> headings =
        List.of("Setting", "Class", "Agent", "Value", "Success", "Maps", "Episodes");
    return List.of(
        new Block.Drawn(new Figure(name, caption, List.copyOf(legend.values()), panels)),
        new Block.Tabular(new Table(name, caption, headings, rows)));
  }

  /** Agents that were not swept at all are level lines to measure the others by. */
  private void ofAgents(
      SweptColumn column, ChosenEpisodes.ClassGroup group, List<SweptColumn> all) {
    Map<String, Map<SweptValue, RateOverMaps>> series = new LinkedHashMap<>();
    Map<String, RateOverMaps> level = new LinkedHashMap<>();
    group
        .byAgent()
        .forEach(
            (agent, episodes) -> {
              SweptValue value = column.values().get(agent);
              if (value != null) {
                series
                    .computeIfAbsent(column.family(agent), any -> new HashMap<>())
                    .put(value, RateOverMaps.of(episodes));
              } else if (all.stream().noneMatch(other -> other.values().containsKey(agent))) {
                level.put(agent, RateOverMaps.of(episodes));
              }
            });
    if (!series.isEmpty()) {
      tabulate(column, group.name(), series);
      level.forEach((agent, rate) -> rows.add(row(column, group.name(), agent, Cell.EMPTY, rate)));
      if (selection.panels().contains(group)) {
        draw(column, group.name(), series, level);
      }
    }
  }

  private void ofClasses(SweptColumn column) {
    Map<String, Map<String, Map<SweptValue, RateOverMaps>>> families = new LinkedHashMap<>();
    for (ChosenEpisodes.ClassGroup group : selection.classes()) {
      SweptValue value = column.values().get(group.name());
      if (value != null) {
        var series =
            families.computeIfAbsent(column.family(group.name()), any -> new LinkedHashMap<>());
        group
            .byAgent()
            .forEach(
                (agent, episodes) ->
                    series
                        .computeIfAbsent(agent, any -> new HashMap<>())
                        .put(value, RateOverMaps.of(episodes)));
      }
    }
    families.forEach(
        (family, series) -> {
          tabulate(column, family, series);
          draw(column, family, series, Map.of());
        });
  }

  private void tabulate(
      SweptColumn column, String worlds, Map<String, Map<SweptValue, RateOverMaps>> series) {
    series.forEach(
        (agent, rates) -> {
          for (SweptValue step : column.steps()) {
            RateOverMaps rate = rates.get(step);
            if (rate != null) {
              Cell value =
                  step.number().isPresent()
                      ? new Cell.Figure(step.cell(), false)
                      : Cell.text(step.cell());
              rows.add(row(column, worlds, agent, value, rate));
            }
          }
        });
  }

  private static List<Cell> row(
      SweptColumn column, String worlds, String agent, Cell value, RateOverMaps rate) {
    return List.of(
        Cell.text(column.key() + (SweptValue.isDuration(column.key()) ? " (s)" : "")),
        Cell.text(worlds),
        Cell.text(agent),
        value,
        Words.interval(rate.estimate(), 2),
        Cell.count(rate.maps()),
        Cell.count(rate.episodes()));
  }

  private void draw(
      SweptColumn column,
      String title,
      Map<String, Map<SweptValue, RateOverMaps>> series,
      Map<String, RateOverMaps> level) {
    List<SweptValue> steps = column.steps();
    List<Panel.Trend> trends = new ArrayList<>();
    series.forEach(
        (agent, rates) -> {
          double shift = SPREAD * ((trends.size() + 0.5) / series.size() - 0.5);
          List<Panel.Whisker> whiskers = new ArrayList<>();
          for (int step = 0; step < steps.size(); step++) {
            RateOverMaps rate = rates.get(steps.get(step));
            if (rate != null) {
              Estimate at = rate.estimate();
              whiskers.add(new Panel.Whisker(step + shift, at.value(), at.low(), at.high()));
            }
          }
          trends.add(new Panel.Trend(key(agent, Figure.Mark.LINE), whiskers));
        });
    level.forEach(
        (agent, rate) -> {
          Estimate at = rate.estimate();
          List<Panel.Whisker> ends =
              Stream.of(-SPREAD, steps.size() - 1 + SPREAD)
                  .map(x -> new Panel.Whisker(x, at.value(), at.low(), at.high()))
                  .toList();
          trends.add(new Panel.Trend(key(agent, Figure.Mark.DASHES), ends));
        });
    var x = new Panel.Categories(column.key(), steps.stream().map(SweptValue::label).toList());
    panels.add(
        new Panel.Trends(
            title, x, Panel.Scale.linear("Success rate", 1), column.isNumeric(), trends));
  }

  private Figure.Key key(String agent, Figure.Mark mark) {
    Figure.Key fresh =
        owner == Column.CLASS
            ? selection.key(agent)
            : new Figure.Key(agent, Colours.distinct(legend.size()), mark);
    return legend.computeIfAbsent(agent, any -> fresh);
  }
}
