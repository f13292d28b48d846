package dev.replan.report.statistics;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Observation;
import java.util.List;
import java.util.Optional;

/**
 * Every test of one class of worlds, or of all together. A test that the data do not allow gives an
 * empty list, and {@link Caveats} says why.
 *
 * @param data at least one episode, and none that ended in an error
 */
public record Analysis(
    Dataset data,
    Standing standing,
    List<SuccessModel.Contrast> contrasts,
    List<SuccessModel.Effect> effects,
    List<TimeHsd.Difference> times,
    List<GridCell> cells,
    List<Plane> planes,
    List<PairedBootstrap.Difference> pairedSuccess,
    List<PairedBootstrap.Difference> pairedTime) {

  public static Analysis of(Dataset data) {
    var model = new SuccessModel(data);
    List<SuccessModel.Contrast> contrasts = model.contrasts();
    List<GridCell> cells = GridCell.of(data);
    boolean paired = data.has(Column.MAP);
    return new Analysis(
        data,
        Standing.modelled(Rate.byAgent(data), contrasts),
        contrasts,
        model.effects(),
        TimeHsd.of(data),
        cells,
        data.agents().stream().flatMap(agent -> Plane.fit(agent, cells).stream()).toList(),
        paired ? PairedBootstrap.of(data, row -> row.success() ? 1 : 0) : List.of(),
        paired && hasCappedTimes(data)
            ? PairedBootstrap.of(data, Observation::cappedTime)
            : List.of());
  }

  /** Tells whether every success has a time and every failure a time-out. */
  public static boolean hasCappedTimes(Dataset data) {
    return data.has(Column.TIMEOUT)
        && data.rows().stream().noneMatch(row -> Double.isNaN(row.cappedTime()));
  }

  /** Returns the first agent's paired lead in success rate over the second. */
  public Optional<Estimate> pairedLead(String first, String second) {
    var wanted = new Pair(first, second);
    return pairedSuccess.stream()
        .filter(found -> found.pair().equals(wanted) || found.pair().equals(wanted.reversed()))
        .map(found -> found.pair().equals(wanted) ? found.estimate() : found.estimate().negate())
        .findFirst();
  }
}
