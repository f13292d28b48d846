package dev.replan.report.compare;

import dev.replan.config.Quantities;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Differences;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Provenance;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.section.Words;
import dev.replan.report.table.Numbers;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names what differs between two runs besides their results, a line for each thing. */
final class RunDifferences {
  private static final int MOST_NAMED = 4;
  private static final List<String> SOFTWARE = List.of(Provenance.VERSION, Provenance.PLUGINS);
  private static final List<String> MACHINE = List.of("Java", "System", "CPU", "Cores", "Jobs");

  private final RunComparison comparison;
  private final ComparedRun before;
  private final ComparedRun after;
  private final List<EpisodePair> pairs;
  private final Set<String> lines = new LinkedHashSet<>();

  private RunDifferences(RunComparison comparison) {
    this.comparison = comparison;
    before = comparison.before();
    after = comparison.after();
    pairs = comparison.pairs();
  }

  static List<String> of(RunComparison comparison) {
    var found = new RunDifferences(comparison);
    found.agents();
    found.maps();
    found.design();
    found
        .before
        .record()
        .ifPresent(old -> found.after.record().ifPresent(next -> found.making(old, next)));
    return List.copyOf(found.lines);
  }

  private void agents() {
    only(
        "agents not compared",
        comparison.unpaired(before, Counterparts::before),
        comparison.unpaired(after, Counterparts::after));
    for (AgentComparison agent : comparison.agents().keySet()) {
      Counterparts names = agent.agents();
      before
          .entry(names.before())
          .ifPresent(
              old ->
                  after
                      .entry(names.after())
                      .ifPresent(
                          next -> {
                            String where = "agent " + names.label() + ": ";
                            keys(where, old.definition(), next.definition());
                            keys(where + "planners: ", old.planners(), next.planners());
                            keys(where + "the checksum of ", old.checksums(), next.checksums());
                          }));
    }
  }

  private void maps() {
    only(
        "maps",
        unmatched(before, after, EpisodePair::before),
        unmatched(after, before, EpisodePair::after));
    some(
        "maps: the same under other names: ",
        pairs.stream()
            .filter(EpisodePair::isRenamed)
            .map(pair -> place(pair.before()) + " is now " + place(pair.after())));
    some(
        "maps: other maps or rules under the same names, so each map counts as one observation: ",
        pairs.stream()
            .filter(pair -> pair.redrawn() && pair.hasOtherRules())
            .map(pair -> place(pair.after())));
    some(
        "maps: a file has no rules column to show that these are the same, so each map counts as one observation: ",
        pairs.stream()
            .filter(pair -> pair.redrawn() && !pair.hasOtherRules())
            .map(pair -> place(pair.after())));
    Map<String, EpisodePair> reruled = new LinkedHashMap<>();
    pairs.stream()
        .filter(pair -> pair.hasOtherRules() && !pair.redrawn())
        .forEach(pair -> reruled.putIfAbsent(pair.after().worldClass(), pair));
    reruled.forEach(
        (name, pair) ->
            lines.add(
                "rules of class "
                    + name
                    + ": "
                    + definition(before, pair.before())
                        .flatMap(
                            old ->
                                definition(after, pair.after())
                                    .map(next -> Differences.changedKeys(old, next)))
                        .orElse("they are not the same")));
    some(
        "time-outs, of which the shorter counts for both: ",
        pairs.stream()
            .filter(pair -> Math.abs(pair.before().timeout() - pair.after().timeout()) > 0)
            .map(
                pair ->
                    "class %s had %s s and now has %s s"
                        .formatted(
                            pair.after().worldClass(),
                            Quantities.plain(pair.before().timeout()),
                            Quantities.plain(pair.after().timeout()))));
  }

  private void design() {
    List<String> old = conditions(before);
    List<String> next = conditions(after);
    only("conditions", lacking(old, next), lacking(next, old));
    value("repeats", repeats(before), repeats(after));
    long reseeded = pairs.stream().filter(pair -> !pair.sharesSeed()).count();
    if (reseeded > 0) {
      lines.add(
          "seeds: %s of %s met other changes in the second run"
              .formatted(Numbers.grouped(reseeded), Words.count(pairs.size(), "pair")));
    }
    if (before.missing() > 0) {
      lines.add(
          "the first run lacks "
              + Words.count(before.missing(), "episode")
              + ": it is not finished");
    }
  }

  private void making(ComparedRun.RunRecord old, ComparedRun.RunRecord next) {
    value("seed", old.manifest().seed(), next.manifest().seed());
    value(
        "interference: shared",
        old.manifest().sharedInterference(),
        next.manifest().sharedInterference());
    SOFTWARE.forEach(
        label ->
            value(
                "code: " + label,
                old.provenance().getOrDefault(label, "none"),
                next.provenance().getOrDefault(label, "none")));
    for (AgentComparison agent : comparison.agents().keySet()) {
      code(
          agent.agents().label(),
          old.code().getOrDefault(agent.agents().before(), Set.of()),
          next.code().getOrDefault(agent.agents().after(), Set.of()));
    }
    MACHINE.forEach(
        label ->
            value(
                "machine: " + label,
                old.provenance().getOrDefault(label, "unknown"),
                next.provenance().getOrDefault(label, "unknown")));
  }

  private void code(String agent, Set<CodeVersion> then, Set<CodeVersion> now) {
    value(
        "code: Replan's build", parts(then, CodeVersion::replan), parts(now, CodeVersion::replan));
    if (Stream.concat(then.stream(), now.stream()).allMatch(CodeVersion::isKnown)) {
      value(
          "code: the plugin of " + agent,
          parts(then, CodeVersion::agent),
          parts(now, CodeVersion::agent));
      value(
          "code: the worlds' plugin",
          parts(then, CodeVersion::world),
          parts(now, CodeVersion::world));
    }
  }

  private static String parts(Set<CodeVersion> code, Function<CodeVersion, String> part) {
    List<String> found =
        code.stream().map(part).filter(text -> !text.isEmpty()).distinct().sorted().toList();
    return found.isEmpty() ? "none" : Words.list(found);
  }

  private List<String> unmatched(
      ComparedRun run, ComparedRun other, Function<EpisodePair, EpisodeRow> side) {
    Set<String> matched =
        pairs.stream()
            .map(side)
            .map(RunDifferences::place)
            .collect(Collectors.toCollection(HashSet::new));

    other.episodes().rows().forEach(row -> matched.add(place(row)));
    return run.episodes().rows().stream()
        .map(RunDifferences::place)
        .distinct()
        .filter(map -> !matched.contains(map))
        .toList();
  }

  private static Optional<String> definition(ComparedRun run, EpisodeRow row) {
    return run.manifest()
        .flatMap(manifest -> manifest.mapClass(row.worldClass()))
        .flatMap(
            worlds ->
                worlds.maps().stream().filter(map -> map.name().equals(row.map())).findFirst())
        .map(Manifest.MapEntry::definition);
  }

  private static List<String> conditions(ComparedRun run) {
    return run.episodes().rows().stream()
        .map(EpisodeRow::levels)
        .distinct()
        .map(levels -> "(" + condition(levels) + ")")
        .toList();
  }

  static String condition(FactorLevels levels) {
    return new TreeMap<>(levels.byName())
        .entrySet().stream()
            .map(level -> level.getKey() + " " + Quantities.plain(level.getValue()))
            .collect(Collectors.joining(", "));
  }

  private static int repeats(ComparedRun run) {
    return run.manifest()
        .map(Manifest::repeats)
        .orElseGet(
            () ->
                run.episodes().rows().stream()
                    .mapToInt(row -> row.trial().repeat())
                    .max()
                    .orElseThrow());
  }

  static String place(EpisodeRow row) {
    return row.worldClass().isEmpty() ? row.map() : row.worldClass() + "/" + row.map();
  }

  private static List<String> lacking(List<String> these, List<String> those) {
    Set<String> known = new HashSet<>(those);
    return these.stream().filter(item -> !known.contains(item)).toList();
  }

  private void only(String what, List<String> old, List<String> next) {
    some(what + ", only in the first run: ", old.stream());
    some(what + ", only in the second run: ", next.stream());
  }

  private void some(String heading, Stream<String> items) {
    List<String> all = items.distinct().toList();
    if (!all.isEmpty()) {
      String rest = all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "";
      lines.add(heading + all.stream().limit(MOST_NAMED).collect(Collectors.joining(", ")) + rest);
    }
  }

  private void keys(String where, String old, String next) {
    String how = Differences.changedKeys(old, next);
    if (!how.isEmpty()) {
      lines.add(where + how);
    }
  }

  private void value(String what, Object old, Object next) {
    if (!old.equals(next)) {
      lines.add(what + " was " + old + " and is now " + next);
    }
  }
}
