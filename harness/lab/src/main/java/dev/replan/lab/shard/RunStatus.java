package dev.replan.lab.shard;

import dev.replan.lab.shard.Sources.Source;
import dev.replan.lab.store.FolderLock;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import dev.replan.lab.text.Columns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** How far a run has come, with its shards. It only reads, and so works during a run. */
public final class RunStatus {
  private final Path folder;
  private final Sources sources;
  private final Coverage coverage;
  private final List<Sitting> running = new ArrayList<>();
  private int processes;
  private Shard shard = Shard.WHOLE;
  private long unlisted;
  private long unmerged;

  private RunStatus(Path folder) throws IOException {
    this.folder = folder;
    sources = Sources.in(List.of(folder));
    coverage = new Coverage(new Numbering(sources.manifest()));
    for (Source source : sources.stores()) {
      add(source.folder());
    }
  }

  public static String describe(Path folder) throws IOException {
    if (!RunStore.existsIn(folder) && FolderLock.isHeld(folder)) {
      return folder + ": starting; no episode has been recorded yet\n";
    }
    return new RunStatus(folder).describe();
  }

  private void add(Path source) throws IOException {
    boolean held = FolderLock.isHeld(source);
    try (RunStore store = RunStore.open(source)) {
      store.verify();
      long before = coverage.ended();
      coverage.add(store);
      if (source.equals(folder)) {
        shard = Shard.of(store);
        unlisted = coverage.unlisted();
      } else {
        unmerged += coverage.ended() - before;
      }
      if (held) {
        processes++;
        store.sittings().stream()
            .max(Comparator.comparing(Sitting::started))
            .ifPresent(running::add);
      }
    }
  }

  private String describe() throws IOException {
    BitSet share = shard.share(coverage.numbering());
    BitSet missing = coverage.missing(share, false);
    BitSet errors = coverage.errors();
    errors.and(share);
    long total = share.cardinality();
    long done = total - missing.cardinality();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s%s: %s of %s episodes done (%s%%)"
            .formatted(
                sources.manifest().name(),
                shard.isWhole() ? "" : ", shard " + shard,
                done,
                total,
                total == 0 ? 100 : 100 * done / total));
    lines.add("State: " + state(missing.cardinality()));
    if (shard.isWhole() && !missing.isEmpty()) {
      for (int count : sources.cuts()) {
        BitSet unfinished = coverage.shardsOf(missing, count);
        lines.add("Unfinished shards: " + Ranges.all(unfinished) + " of " + count);
        lines.addAll(ShardLogs.ofStopped(folder, unfinished, count));
      }
    }
    if (unmerged > 0) {
      lines.add("In shards and not yet merged: " + unmerged + " episodes");
    }
    if (!errors.isEmpty()) {
      lines.add(
          "Errors: %s, in episodes %s; --retry-errors runs them again"
              .formatted(errors.cardinality(), Ranges.some(errors)));
    }
    BitSet unsettled = coverage.unsettled();
    if (!unsettled.isEmpty()) {
      lines.add(
          "Failed planner calls: %s, which leave episodes %s unsettled; --retry-errors runs them again"
              .formatted(coverage.failedCalls(), Ranges.some(unsettled)));
    }
    if (unlisted > 0) {
      lines.add("Kept, but no longer part of the experiment: " + unlisted + " episodes");
    }
    return String.join("\n", lines) + "\n\n" + byAgent(share, missing, errors) + "\n" + timeouts();
  }

  private String state(long missing) {
    if (processes == 0) {
      return missing == 0 ? "finished" : "stopped or waiting to start; the same command resumes it";
    }
    double rate = running.stream().mapToDouble(Sitting::episodesPerSecond).sum();
    return "running"
        + (processes > 1 ? " in " + processes + " processes" : "")
        + (rate > 0 && missing > 0 ? ", about " + roughly(missing / rate) + " left" : "");
  }

  private static String roughly(double seconds) {
    if (seconds < 120) {
      return (long) Math.ceil(seconds) + " s";
    }
    return seconds < 7200 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }

  private String byAgent(BitSet share, BitSet missing, BitSet errors) {
    List<String> agents = sources.manifest().agentNames();
    int each = (int) (coverage.numbering().size() / agents.size());
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("agent", "done", "of", "errors"));
    for (int i = 0; i < agents.size(); i++) {
      int from = i * each + 1;
      int total = share.get(from, from + each).cardinality();
      rows.add(
          List.of(
              agents.get(i),
              Integer.toString(total - missing.get(from, from + each).cardinality()),
              Integer.toString(total),
              Integer.toString(errors.get(from, from + each).cardinality())));
    }
    return Columns.align(rows);
  }

  private String timeouts() {
    return sources.manifest().classes().stream()
        .map(entry -> "Class " + entry.name() + ": " + entry.describe() + "\n")
        .collect(Collectors.joining());
  }
}
