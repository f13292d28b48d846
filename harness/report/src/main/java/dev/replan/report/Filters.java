package dev.replan.report;

import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.section.ChosenEpisodes;
import dev.replan.report.statistics.FactorGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The page's filters: the class, and each factor that varies. The page's script answers under any
 * of them. The sections are made here for each setting, so they follow only as many as keep those
 * few.
 *
 * @param followed the ids of the filters that the sections follow: first the class's, or an empty
 *     text in its place
 * @param selections no entry for a setting that selects nothing
 */
record Filters(
    ChosenEpisodes everything,
    List<FilterMenu> menus,
    List<String> followed,
    Map<FilterSetting, ChosenEpisodes> selections) {
  private static final String CLASS = "class";
  private static final int MOST_CLASSES = 24;
  private static final int MOST_SETTINGS = 48;

  /** Each setting takes verdicts on every pair of agents, so many agents get fewer settings. */
  private static final int MOST_SETTINGS_TIMES_AGENTS = 480;

  /** A filter, with its choices after "all", and the position at which it lets an episode pass. */
  record FilterMenu(
      String id, String label, List<String> choices, Function<EpisodeRow, Integer> position) {}

  /** The position of each followed filter, where 0 is "all". */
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
    List<FilterMenu> menus = new ArrayList<>();
    List<String> followed = new ArrayList<>(List.of(""));
    Map<FilterSetting, ChosenEpisodes> selections = new LinkedHashMap<>();
    selections.put(new FilterSetting(List.of(0)), everything);
    List<ChosenEpisodes.ClassGroup> classes = everything.classes();
    if (classes.size() > 1) {
      List<String> names = classes.stream().map(ChosenEpisodes.ClassGroup::name).toList();
      menus.add(menu(CLASS, "Class", names, row -> ChosenEpisodes.label(row.worldClass())));
    }
    int most = Math.min(MOST_SETTINGS, MOST_SETTINGS_TIMES_AGENTS / everything.keys().size());
    if (classes.size() > 1 && classes.size() <= Math.min(MOST_CLASSES, most - 1)) {
      followed.set(0, CLASS);
      for (int c = 0; c < classes.size(); c++) {
        selections.put(new FilterSetting(List.of(c + 1)), everything.narrowedTo(classes.get(c)));
      }
    }
    for (FactorColumn factor : everything.data().factors()) {
      List<Double> levels = everything.data().levels(factor);
      if (levels.size() > 1) {
        // A world's own factor could have the name of another part of the page.
        boolean papers = FactorColumn.PAPERS.stream().anyMatch(factor::is);
        String id = (papers ? "" : "factor-") + factor.name();
        Map<Double, String> labels = new LinkedHashMap<>();
        levels.forEach(level -> labels.put(level, FactorColumn.label(level)));
        menus.add(
            menu(
                id,
                factor.title(),
                List.copyOf(labels.values()),
                row -> labels.getOrDefault(factor.of(row), "")));
        boolean fits = selections.size() * (levels.size() + 1) <= most;
        if (fits && !FactorGrid.isPapersAxis(factor)) {
          followed.add(id);
          selections = split(selections, factor, levels);
        }
      }
    }
    return new Filters(everything, menus, followed, selections);
  }

  /** Returns the classes for which the sections are made, in the order of their filter. */
  List<String> followedClasses() {
    return followed.contains(CLASS) ? menus.get(0).choices() : List.of();
  }

  private static FilterMenu menu(
      String id, String label, List<String> choices, Function<EpisodeRow, String> choice) {
    Map<String, Integer> positions = new HashMap<>();
    for (int i = 0; i < choices.size(); i++) {
      positions.put(choices.get(i), i + 1);
    }
    return new FilterMenu(id, label, choices, row -> positions.getOrDefault(choice.apply(row), 0));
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
