package dev.replan.report;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Factor;
import dev.replan.report.section.Selection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The page's two filters, and the episodes that each of their settings selects. The page holds its
 * figures for every setting, so a filter with too many choices is left out.
 *
 * @param classes the choices after "all", or none if there is no such filter
 * @param impacts likewise
 */
record Filters(List<String> classes, List<String> impacts, Map<Setting, Selection> selections) {
  private static final int MOST_CLASSES = 24;
  private static final int MOST_SETTINGS = 48;

  /** The position of each filter, where 0 is "all". */
  record Setting(int worldClass, int impact) {
    static final Setting NONE = new Setting(0, 0);

    String key() {
      return worldClass + "/" + impact;
    }
  }

  static Filters of(Selection everything) {
    Dataset episodes = everything.withErrors();
    Map<String, Dataset> byClass = episodes.byClass();
    if (byClass.size() < 2 || byClass.size() > MOST_CLASSES) {
      byClass = Map.of();
    }
    List<Double> levels = episodes.levels(Factor.IMPACT);
    boolean fits = (levels.size() + 1L) * (byClass.size() + 1) <= MOST_SETTINGS;
    List<Double> impacts = levels.size() > 1 && fits ? levels : List.of();

    List<Dataset> classes = new ArrayList<>(List.of(episodes));
    classes.addAll(byClass.values());
    Map<Setting, Selection> selections = new LinkedHashMap<>();
    for (int c = 0; c < classes.size(); c++) {
      Dataset rows = classes.get(c);
      selections.put(new Setting(c, 0), c == 0 ? everything : everything.narrowedTo(rows));
      for (int i = 0; i < impacts.size(); i++) {
        Double impact = impacts.get(i);
        Dataset part = rows.where(row -> impact.equals(Factor.IMPACT.of(row)));
        selections.put(new Setting(c, i + 1), everything.narrowedTo(part));
      }
    }
    return new Filters(
        byClass.keySet().stream().map(Selection::label).toList(),
        impacts.stream().map(Factor::label).toList(),
        selections);
  }
}
