package dev.replan.report.statistics;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Factor;
import dev.replan.report.dataset.Observation;
import java.util.ArrayList;
import java.util.List;

/** Says what an analysis had to leave out, and what a reader should not trust too far. */
public final class Caveats {
  private static final int FEW_MAPS = 8;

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
    caveats.pairing();
    return caveats.notes;
  }

  private void success() {
    if (agents.size() == 1) {
      notes.add("There is only one agent, so nothing is compared.");
    }
    for (String agent : agents) {
      Rate rate = analysis.standing().rate(agent);
      if (rate.successes() == 0 || rate.successes() == rate.episodes()) {
        String how = rate.successes() == 0 ? " never" : " always";
        notes.add(agent + how + " succeeds, so its log odds are infinite.");
      }
    }
    int missing = analysis.standing().pairs().size() - analysis.contrasts().size();
    if (missing > 0) {
      notes.add(
          "The model of success has no finite estimate for "
              + (missing == 1 ? "1 pair" : missing + " pairs")
              + " of agents. Fisher's exact test with Holm's adjustment stands in there.");
    }
    if (agents.stream().map(a -> analysis.standing().rate(a).episodes()).distinct().count() > 1) {
      notes.add(
          "The agents have different numbers of episodes, so their rates may cover different"
              + " conditions. The model of success allows for the interference, and the paired"
              + " differences for the maps as well.");
    }
  }

  private void factors() {
    for (Factor factor : Factor.values()) {
      if (!data.has(factor.column())) {
        continue;
      }
      String name = factor.column().heading();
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
    if (analysis.cells().isEmpty()) {
      return;
    }
    long expected =
        (long) data.levels(Factor.DELAY).size()
            * data.levels(Factor.FRIENDLINESS).size()
            * agents.size();
    long filled = analysis.cells().stream().mapToInt(c -> c.standing().ranking().size()).sum();
    if (filled < expected) {
      notes.add(
          "Empty cells of agent, delay and friendliness are left blank: "
              + (expected - filled)
              + " of "
              + expected
              + ".");
    }
    if (analysis.planes().size() < agents.size()) {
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
    if (data.has(Column.TIMEOUT) && data.values(Observation::cappedTime).length < data.size()) {
      notes.add("Some episodes lack a time or a time-out, so failures are not counted in times.");
    }
  }

  private void pairing() {
    if (!data.has(Column.MAP) || agents.size() == 1) {
      return;
    }
    if (analysis.pairedSuccess().size() < analysis.standing().pairs().size()) {
      notes.add("A paired difference needs two agents to share episodes on at least two maps.");
    }
    if (analysis.pairedSuccess().stream().anyMatch(pair -> pair.maps() < FEW_MAPS)) {
      notes.add(
          "With fewer than " + FEW_MAPS + " maps, intervals from resampling them are too narrow.");
    }
  }
}
