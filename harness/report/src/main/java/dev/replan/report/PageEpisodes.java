package dev.replan.report;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.OutcomeKind;
import dev.replan.report.statistics.Contest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * What the page needs of the episodes to give verdicts of its own, in columns that {@code
 * episodes.js} reads. A setting is the number of an episode's circumstances.
 *
 * @param maps by setting
 * @param timeouts by setting, and empty if the page has no times
 * @param choices for each filter, the position that each setting has in it
 * @param ladder in a break-even run, the places of the rival and of the agent with free calls
 */
record PageEpisodes(
    List<AgentColumns> agents,
    List<Integer> settingOfTrial,
    List<Integer> maps,
    List<Double> timeouts,
    List<List<Integer>> choices,
    List<Integer> ladder) {
  /** A time takes more room than all else about an episode. */
  private static final int MOST_TIMED_EPISODES = 200_000;

  /**
   * One agent's episodes, in the order of their trials.
   *
   * @param trialSteps each trial's number less the one before
   * @param endings s for a success, e for an error and l for another loss; capital if unsettled
   * @param times of the successes, in microseconds
   * @param originals equal for copies of an episode, and empty if there are none
   */
  record AgentColumns(
      String name,
      List<Integer> trialSteps,
      String endings,
      List<Long> times,
      List<Integer> originals) {}

  static PageEpisodes of(Contest contest, List<Filters.FilterMenu> filters) {
    Dataset data = contest.data();
    boolean timed = contest.hasTimes() && data.size() <= MOST_TIMED_EPISODES;
    List<EpisodeRow> settings = oneOfEach(data, data::circumstancesOf);
    List<String> names = List.copyOf(contest.byAgent().keySet());
    List<AgentColumns> agents = new ArrayList<>();
    contest.byAgent().forEach((name, rows) -> agents.add(columns(name, rows, timed)));
    return new PageEpisodes(
        agents,
        oneOfEach(data, data::trialOf).stream().map(data::circumstancesOf).toList(),
        settings.stream().map(data::mapOf).toList(),
        timed ? settings.stream().map(EpisodeRow::timeout).toList() : List.of(),
        filters.stream().map(menu -> settings.stream().map(menu.position()).toList()).toList(),
        Ladder.among(names)
            .map(found -> List.of(names.indexOf(found.rival()), names.indexOf(found.rung(0))))
            .orElse(List.of()));
  }

  /** Returns a row for each number, at that place. The numbers count up from 0 without a gap. */
  private static List<EpisodeRow> oneOfEach(Dataset data, ToIntFunction<EpisodeRow> number) {
    var rows = new EpisodeRow[data.rows().stream().mapToInt(number).max().orElseThrow() + 1];
    data.rows().forEach(row -> rows[number.applyAsInt(row)] = row);
    return List.of(rows);
  }

  private static AgentColumns columns(String name, Dataset data, boolean timed) {
    List<EpisodeRow> rows =
        data.rows().stream().sorted(Comparator.comparingInt(data::trialOf)).toList();
    int[] trials = rows.stream().mapToInt(data::trialOf).toArray();
    var endings = new StringBuilder();
    List<Long> times = new ArrayList<>();
    List<Integer> originals = new ArrayList<>();
    IdentityHashMap<EpisodeRow, Integer> numbers = new IdentityHashMap<>();
    for (EpisodeRow row : rows) {
      char ending = row.success() ? 's' : row.ending() == OutcomeKind.ERROR ? 'e' : 'l';
      endings.append(row.unsettled() ? Character.toUpperCase(ending) : ending);
      if (timed && row.success()) {
        times.add(Math.round(row.time() * 1e6));
      }
      originals.add(numbers.computeIfAbsent(data.original(row), any -> numbers.size()));
    }
    return new AgentColumns(
        name,
        IntStream.range(0, trials.length)
            .mapToObj(i -> trials[i] - (i == 0 ? 0 : trials[i - 1]))
            .toList(),
        endings.toString(),
        times,
        numbers.size() < rows.size() ? originals : List.of());
  }
}
