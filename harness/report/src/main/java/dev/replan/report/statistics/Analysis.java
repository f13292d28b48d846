package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.MeasureColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The verdicts and the paper's tests, for one class of worlds or for all together. A test that the
 * data do not allow gives an empty list, and {@link Caveats} says why.
 */
public record Analysis(
    Contest contest,
    List<SuccessModel.Contrast> contrasts,
    List<SuccessModel.TermTest> effects,
    List<TimeHsd.Difference> times,
    List<Plane> planes,
    Map<MeasureColumn, Verdicts> measures) {

  public static Analysis of(Contest contest) {
    Dataset distinct = contest.data().distinct();
    var model = new SuccessModel(distinct);
    List<Plane> planes = new ArrayList<>();
    contest.byAgent().forEach((agent, rows) -> Plane.fit(agent, rows).ifPresent(planes::add));
    Map<MeasureColumn, Verdicts> measures = new LinkedHashMap<>();
    distinct.measures().forEach(measure -> measures.put(measure, contest.on(Score.of(measure))));
    return new Analysis(
        contest, model.contrasts(), model.effects(), TimeHsd.of(distinct), planes, measures);
  }

  public Dataset data() {
    return contest.data();
  }
}
