package dev.replan.report;

import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.section.ChosenEpisodes;
import dev.replan.report.statistics.FactorGrid;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The page's filters, and the episodes that each of their settings selects. The page holds its
 * figures for every setting, so a filter with too many choices is left out.
 *
 * @param filters that of the class first, which may have no choices
 * @param selections no entry for a setting that selects nothing
 */
record Filters(List<FilterMenu> filters, Map<FilterSetting, ChosenEpisodes> selections) {
  private static final int MOST_CLASSES = 24;
  private static final int MOST_SETTINGS = 48;

  /** A filter, with its choices after "all". */
  record FilterMenu(String id, String label, List<String> choices) {}

  /** The position of each filter, where 0 is "all". */
  record FilterSetting(List<Integer> positions) {
    /** Leaves out the zeros at the end, so that a class alone has one key whatever follows it. */
    String key() {
      return StringUtils.join(positions, '/').replaceFirst("(/0)+$", "");
    }

    boolean isUnfiltered() {
      return positions.stream().allMatch(position -> position == 0);
    }

    FilterSetting and(int position) {
      return new FilterSetting(Stream.concat(positions.stream(), Stream.of(position)).toList());
    }
  }

  static Filters of(ChosenEpisodes everything) {
    List<ChosenEpisodes.ClassGroup> classes = everything.classes();
    if (classes.size() < 2 || classes.size() > MOST_CLASSES) {
      classes = List.of();
    }
    List<FilterMenu> filters = new ArrayList<>();
    filters.add(
        new FilterMenu(
            "class", "Class", classes.stream().map(ChosenEpisodes.ClassGroup::name).toList()));
    Map<FilterSetting, ChosenEpisodes> selections = new LinkedHashMap<>();
    selections.put(new FilterSetting(List.of(0)), everything);
    for (int c = 0; c < classes.size(); c++) {
      selections.put(new FilterSetting(List.of(c + 1)), everything.narrowedTo(classes.get(c)));
    }
    for (FactorColumn factor : everything.variedFactors()) {
      List<Double> levels = everything.data().levels(factor);
      boolean fits = selections.size() * (levels.size() + 1) <= MOST_SETTINGS;
      if (fits && !FactorGrid.isPapersAxis(factor)) {
        List<String> choices = levels.stream().map(FactorColumn::label).toList();
        String id = factor.is(FactorColumn.IMPACT) ? factor.name() : "filter-" + factor.name();
        filters.add(new FilterMenu(id, factor.title(), choices));
        selections = split(selections, factor, levels);
      }
    }
    return new Filters(filters, selections);
  }

  private static Map<FilterSetting, ChosenEpisodes> split(
      Map<FilterSetting, ChosenEpisodes> selections, FactorColumn factor, List<Double> levels) {
    Map<FilterSetting, ChosenEpisodes> finer = new LinkedHashMap<>();
    selections.forEach(
        (setting, selection) -> {
          finer.put(setting.and(0), selection);
          selection
              .data()
              .by(factor)
              .forEach(
                  (level, rows) ->
                      finer.put(
                          setting.and(levels.indexOf(level) + 1), selection.narrowedTo(rows)));
        });
    return finer;
  }
}
