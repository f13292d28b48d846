package dev.replan.lab.shard;

import dev.replan.config.TextFiles;
import dev.replan.lab.store.FolderLock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Slurm's tasks printed. A task that dies leaves its cause nowhere else. */
public final class ShardLogs {
  /** A log's name, in which Slurm fills in the shard and the job. */
  public static final String NAME = "shard-%a-job-%A.log";

  private static final Pattern FILLED = Pattern.compile("shard-(\\d{1,4})-job-\\d+\\.log");
  private static final int MOST_SHARDS = 5;
  private static final int MOST_LINES = 3;
  private static final int MOST_CHARACTERS = 400;
  private static final int TAIL_BYTES = 64 << 10;

  private ShardLogs() {}

  /** Returns the folder of a run's job scripts and logs. */
  public static Path folderOf(Path run) {
    return run.resolve("slurm");
  }

  /**
   * Returns lines that name and quote the last log of each unfinished shard that is not running.
   */
  static List<String> ofStopped(Path run, BitSet unfinished, int count) throws IOException {
    List<String> lines = new ArrayList<>();
    BitSet others = new BitSet();
    int shown = 0;
    for (Map.Entry<Integer, Path> log : newest(folderOf(run)).entrySet()) {
      int index = log.getKey();
      if (!unfinished.get(index)
          || FolderLock.isHeld(new RunFolder(run).of(new Shard(index, count)))) {
        continue;
      }
      if (shown++ < MOST_SHARDS) {
        lines.add("The last log of shard " + index + ", " + log.getValue() + ", ends with:");
        ending(log.getValue()).forEach(line -> lines.add("  " + line));
      } else {
        others.set(index);
      }
    }
    if (!others.isEmpty()) {
      lines.add("The logs of shards " + Ranges.some(others) + " are in " + folderOf(run));
    }
    return lines;
  }

  private static Map<Integer, Path> newest(Path folder) throws IOException {
    Map<Integer, Path> logs = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      // Job numbers start again on another cluster, so time decides first.
      Comparator<Path> age = Comparator.comparingLong(log -> log.toFile().lastModified());
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.sorted(age.thenComparing(Comparator.naturalOrder())).toList()) {
          Matcher name = FILLED.matcher(String.valueOf(file.getFileName()));
          if (name.matches()) {
            logs.put(Integer.valueOf(name.group(1)), file);
          }
        }
      }
    }
    return logs;
  }

  /** Leaves out the frames of a stack trace, which would push its cause out of sight. */
  private static List<String> ending(Path log) {
    String tail;
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - TAIL_BYTES));
      tail = new String(in.readNBytes(TAIL_BYTES), StandardCharsets.UTF_8);
    } catch (IOException e) {
      return List.of("(it cannot be read: " + TextFiles.reason(e) + ")");
    }
    List<String> lines =
        tail.lines()
            .filter(line -> !line.isBlank() && !line.startsWith("\t"))
            .map(line -> line.replaceAll("\\p{Cc}", " ").strip())
            .map(line -> line.substring(0, Math.min(line.length(), MOST_CHARACTERS)))
            .toList();
    return lines.isEmpty()
        ? List.of("(it is empty)")
        : lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size());
  }
}
