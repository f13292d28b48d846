package dev.replan.report.compare;

import dev.replan.config.Names;
import dev.replan.config.Shell;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.section.Words;
import dev.replan.report.table.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the pairs whose outcome flipped, each with the command that shows both sides. */
final class FlippedEpisodes {
  private final RunComparison comparison;
  private final int most;
  private final List<String> options;
  private final Optional<String> before;
  private final Optional<String> after;
  private final List<String> lines = new ArrayList<>();

  private FlippedEpisodes(RunComparison comparison, int most, List<String> options) {
    this.comparison = comparison;
    this.most = most;
    this.options = options;
    before = folder(comparison.before());
    after = folder(comparison.after());
  }

  /** Lists at most so many of each kind. The options are added to each command. */
  static List<String> of(RunComparison comparison, int most, List<String> options) {
    var flips = new FlippedEpisodes(comparison, most, options);
    flips.list(
        "New faults",
        pair -> EpisodePair.isFaulty(pair.after()) && !EpisodePair.isFaulty(pair.before()));
    flips.list(
        "Won before and lost after", pair -> pair.wins(pair.before()) && !pair.wins(pair.after()));
    flips.list(
        "Lost before and won after", pair -> !pair.wins(pair.before()) && pair.wins(pair.after()));
    if (flips.lines.isEmpty() && comparison.isWorse()) {
      flips.list("Won later", pair -> pair.after().time() > pair.before().time());
    }
    if (!flips.lines.isEmpty()) {
      flips.caveats();
    }
    return flips.lines;
  }

  /** A win with time to spare that became a loss tells most, and so does the longest delay. */
  private void list(String title, Predicate<EpisodePair> kind) {
    List<EpisodePair> found =
        comparison.pairs().stream()
            .filter(kind)
            .sorted(
                Comparator.comparing((EpisodePair pair) -> !pair.sharesSeed())
                    .thenComparingDouble(
                        pair ->
                            -Math.abs(
                                Yardstick.TIME.of(pair, pair.after())
                                    - Yardstick.TIME.of(pair, pair.before()))))
            .toList();
    if (found.isEmpty()) {
      return;
    }
    lines.add(
        title
            + ": "
            + Words.count(found.size(), "pair")
            + (found.size() > most ? "; --flips N lists more than " + most : ""));
    for (EpisodePair pair : found.subList(0, Math.min(most, found.size()))) {
      EpisodeRow row = pair.after();
      String place =
          Stream.of(row.agent(), RunDifferences.place(row), RunDifferences.condition(row.levels()))
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(", "));
      lines.add("  %s: %s -> %s".formatted(place, ending(pair.before()), ending(row)));
      before.ifPresent(old -> after.ifPresent(next -> commands(pair, old, next)));
    }
  }

  private void commands(EpisodePair pair, String old, String next) {
    if (pair.isRenamed()) {
      // A replay finds an episode's twin by its names.
      command(old, pair.before(), List.of());
      command(next, pair.after(), List.of());
    } else if (pair.before().agent().equals(pair.after().agent())) {
      command(old, pair.before(), List.of("--versus-run", next));
    } else {
      command(
          old, pair.before(), List.of("--versus-run", next, "--versus=" + pair.after().agent()));
    }
  }

  private void command(String run, EpisodeRow row, List<String> versus) {
    List<String> words =
        new ArrayList<>(List.of("replan", "replay", run, Long.toString(row.episode())));
    words.addAll(versus);
    words.addAll(options);
    lines.add("    " + Shell.words(words));
  }

  private void caveats() {
    if (before.isEmpty() || after.isEmpty()) {
      lines.add("A replay needs both runs' folders, and not just their episodes files.");
      return;
    }
    List<ComparedRun.RunRecord> runs =
        Stream.of(comparison.before(), comparison.after())
            .flatMap(run -> run.record().stream())
            .toList();
    if (options.isEmpty()
        && runs.stream().anyMatch(run -> run.provenance().containsKey(Provenance.PLUGINS))) {
      lines.add(
          "These runs used plugins. Give compare their --plugin options, and the commands will have them too.");
    }
    if (runs.stream()
            .map(
                run ->
                    List.of(
                        run.provenance().getOrDefault("Build", ""),
                        run.provenance().getOrDefault(Provenance.PLUGINS, "")))
            .distinct()
            .count()
        > 1) {
      lines.add(
          "A repeatable agent is replayed with the code at hand. The replay says so if that changes its episode.");
    }
  }

  private static String ending(EpisodeRow row) {
    String how =
        Names.of(row.ending())
            + (Double.isNaN(row.time()) ? "" : " in " + Numbers.fixed(row.time(), 1) + " s");
    return how
        + (row.unsettled() ? " with a failed call" : "")
        + (row.episode() < 0 ? "" : " (episode " + row.episode() + ")");
  }

  private static Optional<String> folder(ComparedRun run) {
    Path path = run.path().toAbsolutePath();
    Path folder = path.endsWith(RunStore.CSV_NAME) ? path.getParent() : path;
    return Optional.ofNullable(folder).filter(RunStore::existsIn).map(Path::toString);
  }
}
