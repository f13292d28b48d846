package dev.replan.report.section;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.OutcomeKind;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How episodes ended, errors included. */
public final class OutcomesSection {
  private static final String TITLE = "Outcomes";

  private OutcomesSection() {}

  public static Section of(ChosenEpisodes selection) {
    if (!selection.data().has(Column.OUTCOME)) {
      return new Section(TITLE, List.of(Words.lacking("outcomes by kind", "outcome")));
    }
    Map<String, Dataset> byAgent = selection.data().byAgent();
    List<String> agents = selection.keys().keySet().stream().filter(byAgent::containsKey).toList();
    List<Dataset> episodes = agents.stream().map(byAgent::get).toList();
    List<String> headings = new ArrayList<>(List.of("Agent", "Episodes"));
    List<List<Cell>> rows = new ArrayList<>();
    for (int i = 0; i < agents.size(); i++) {
      rows.add(
          new ArrayList<>(List.of(Cell.text(agents.get(i)), Cell.count(episodes.get(i).size()))));
    }
    List<Panel.Layer> layers = new ArrayList<>();
    for (OutcomeKind ending : OutcomeKind.values()) {
      List<Double> shares = new ArrayList<>();
      for (int i = 0; i < agents.size(); i++) {
        int count = episodes.get(i).where(row -> row.ending() == ending).size();
        rows.get(i).add(Cell.count(count));
        shares.add((double) count / episodes.get(i).size());
      }
      headings.add(key(ending).label());
      if (shares.stream().anyMatch(share -> share > 0)) {
        layers.add(new Panel.Layer(key(ending), shares));
      }
    }
    var table =
        new Table(
            "outcomes",
            "Episodes by outcome. A failure is a world's own way to lose. An error is an exception,"
                + " and counts as a loss.",
            headings,
            rows);
    var bars = new Panel.Bars("", Panel.Scale.linear("Share of episodes", 1), agents, layers);
    List<Figure.Key> legend = layers.stream().map(Panel.Layer::key).toList();
    var figure = new Figure("outcomes", "Share of episodes by outcome.", legend, List.of(bars));
    return new Section(TITLE, List.of(new Block.Tabular(table), new Block.Drawn(figure)));
  }

  private static Figure.Key key(OutcomeKind ending) {
    return switch (ending) {
      case SUCCESS -> new Figure.Key("Success", "#2c7fb8", Figure.Mark.BOX);
      case TIMEOUT -> new Figure.Key("Time-out", "#c9ced4", Figure.Mark.BOX);
      case FAILURE -> new Figure.Key("Failure", "#e69f00", Figure.Mark.BOX);
      case ERROR -> new Figure.Key("Error", "#14181d", Figure.Mark.BOX);
    };
  }
}
