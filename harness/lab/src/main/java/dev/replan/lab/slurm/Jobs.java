package dev.replan.lab.slurm;

import dev.replan.config.Shell;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.shard.ShardLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/**
 * The two scripts of a submission and their options for sbatch.
 *
 * @param launcher the words that start Replan. A script cannot find it through {@code $0}, because
 *     Slurm runs a copy
 * @param experiment the words after {@code run} that name the experiment and what it needs
 */
public record Jobs(
    List<String> launcher, List<String> experiment, Path folder, Resources resources) {
  private static final String INDEX = "\"$SLURM_ARRAY_TASK_ID\"";

  public Jobs {
    folder = folder.toAbsolutePath();
  }

  /** Returns the words that start the Replan which is running now. */
  public static List<String> launcher(Class<?> main) {
    String script = System.getProperty("replan.launcher");
    if (script != null) {
      return List.of(script);
    }
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return List.of(
        java.toString(),
        "--enable-native-access=ALL-UNNAMED",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }

  /** Returns where the scripts and the logs go. */
  Path logs() {
    return ShardLogs.folderOf(folder);
  }

  /** The name tells this folder's jobs from all others in the queue. */
  String arrayName() throws IOException {
    Path real = Files.exists(folder) ? folder.toRealPath() : folder.normalize();
    String stem = String.valueOf(real.getFileName()).replaceAll("[^\\w.-]", "-");
    return "replan-" + stem + "-" + HexFormat.of().toHexDigits(real.toString().hashCode());
  }

  String mergeName() throws IOException {
    return arrayName() + "-merge";
  }

  /** Slurm caps each array by itself, so under a cap this one waits for those in the queue. */
  List<String> arrayOptions(String indices, Collection<String> queued) throws IOException {
    String array =
        "--array=" + indices + resources.mostRunning().map(most -> "%" + most).orElse("");
    List<String> options = options(arrayName(), ShardLogs.NAME, resources.cores(), array);
    if (resources.mostRunning().isPresent() && !queued.isEmpty()) {
      options.add("--dependency=afterany:" + String.join(":", queued));
    }
    return options;
  }

  /**
   * Waits with {@code afterany}: after a failed task {@code afterok} would wait for ever. With
   * {@code singleton}, an earlier merge job of this folder goes first.
   */
  List<String> mergeOptions(Collection<String> arrays) throws IOException {
    String dependency = "--dependency=afterany:" + String.join(":", arrays) + ",singleton";
    return options(mergeName(), "merge-job-%j.log", 1, dependency);
  }

  String shardScript(int count) {
    String run = folder.toString();
    return script(
        "run --jobs %s --part-of %s --shard %s/%s --out %s/%s %s"
            .formatted(
                resources.cores(),
                Shell.word(run),
                INDEX,
                count,
                Shell.word(new RunFolder(folder).shardsFolder().toString()),
                RunFolder.shardName(INDEX, count),
                Shell.words(experiment)));
  }

  String mergeScript() {
    return script(Shell.words(List.of("merge", "--out", folder.toString(), folder.toString())));
  }

  private List<String> options(String name, String log, int cores, String last) {
    List<String> options = new ArrayList<>();
    options.add("--cpus-per-task=" + cores);
    options.add("--output=" + log);
    options.addAll(resources.options());
    Collections.addAll(options, "--job-name=" + name, "--chdir=" + logs(), last);
    return options;
  }

  private String script(String arguments) {
    List<String> lines = new ArrayList<>(List.of("#!/bin/sh"));
    // Slurm would empty a file of the log's name, also when it starts a task again.
    lines.add("#SBATCH --open-mode=append");
    lines.add("cd " + Shell.word(Path.of("").toAbsolutePath().toString()) + " || exit 1");
    lines.addAll(JobMemory.lines(resources));
    lines.add("exec " + Shell.words(launcher) + " " + arguments);
    return String.join("\n", lines) + "\n";
  }
}
