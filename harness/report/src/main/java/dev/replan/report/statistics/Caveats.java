package dev.replan.report.statistics;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Says what an analysis had to leave out, and what a reader should not trust too far. */
public final class Caveats {

  private final Analysis analysis;
  private final Dataset data;
  private final List<String> agents;
  private final List<String> notes = new ArrayList<>();

  private Caveats(Analysis analysis) {
    this.analysis = analysis;
    this.data = analysis.data();
    this.agents = data.agents();
  }

  public static List<String> of(Analysis analysis) {
    var caveats = new Caveats(analysis);
    caveats.success();
    caveats.factors();
    caveats.grid();
    caveats.time();

    return caveats.notes;
  }

  private void success() {
    if (agents.size() == 1) {
      notes.add("There is only one agent, so nothing is compared.");
    }
    for (String agent : agents) {
      Rate rate = analysis.contest().rate(agent);
      if (rate.successes() == 0 || rate.successes() == rate.episodes()) {
        String how = rate.successes() == 0 ? " never" : " always";
        notes.add(agent + how + " succeeds, so its log odds are infinite.");
      }
    }
    int missing = Pair.among(agents).size() - analysis.contrasts().size();
    if (missing > 0) {
      notes.add(
          "The paper's model of success has no finite estimate for "
              + (missing == 1 ? "1 pair" : missing + " pairs")
              + " of agents.");
    }
    if (analysis.contest().byAgent().values().stream().map(Dataset::size).distinct().count() > 1) {
      notes.add(
          "The agents have different numbers of episodes, so their rates may cover different"
              + " conditions. A verdict rests on the episodes that both agents have.");
    }
  }

  private void factors() {
    for (FactorColumn factor : data.factors()) {
      String name = factor.name();
      List<Double> levels = data.levels(factor);
      if (levels.size() == 1) {
        notes.add("There is only one level of " + name + ", so its effect is not tested.");
      } else if (levels.size() > SuccessModel.MOST_LEVELS) {
        notes.add(
            "There are more than "
                + SuccessModel.MOST_LEVELS
                + " levels of "
                + name
                + ", so it is left out of the model of success and the maps.");
      } else if (analysis.effects().stream().noneMatch(effect -> effect.term().equals(name))) {
        notes.add("The effect of " + name + " is not tested: it varies only with other factors.");
      }
      if (levels.size() > 1 && levels.contains(Double.NaN)) {
        notes.add("Some episodes give no " + name + "; they form a level of their own, 'none'.");
      }
    }
  }

  private void grid() {
    FactorGrid grid = FactorGrid.of(data);
    long expected = agents.size();
    for (FactorColumn axis : grid.axes()) {
      expected *= data.levels(axis).size();
    }
    Collection<Contest> cells = grid.cells(analysis.contest()).values();
    long filled = cells.stream().mapToInt(cell -> cell.byAgent().size()).sum();
    if (!cells.isEmpty() && filled < expected) {
      notes.add(
          "Cells of %s in which an agent has no episode are left blank: %s of %s."
              .formatted(grid.describe(), expected - filled, expected));
    }
    if (data.has(FactorColumn.DELAY)
        && data.has(FactorColumn.FRIENDLINESS)
        && analysis.planes().size() < agents.size()) {
      notes.add(
          "A plane is fitted only for an agent whose delay and friendliness vary separately.");
    }
  }

  private void time() {
    if (!data.has(Column.TIME)) {
      return;
    }
    int untimed = data.where(row -> row.success() && !(row.time() > 0)).size();
    if (untimed > 0) {
      notes.add(
          "Successes with no time, or a time of 0, are left out of the test of time: "
              + untimed
              + ".");
    }
    if (agents.size() > 1 && analysis.times().isEmpty()) {
      notes.add("The test of time needs two agents with successes, and times that vary.");
    }
    if (data.has(Column.TIMEOUT) && !analysis.contest().hasTimes()) {
      notes.add("Some episodes lack a time or a time-out, so failures are not counted in times.");
    }
  }
}
