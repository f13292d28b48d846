package dev.replan.lab.slurm;

import dev.replan.config.OwnFile;
import dev.replan.config.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files that a submission keeps beside its logs. */
record JobFiles(Path folder) {
  private static final String COMMENT = "# %s";

  /** The whole of a script in a run folder of version 0.1.0, which has no checksum. */
  private static final Pattern WITHOUT_CHECKSUM =
      Pattern.compile(
          "#!/bin/sh\ncd .+ \\|\\| exit 1\n(export REPLAN_JAVA_OPTS=.+\n)?"
              + "exec .+ (run --jobs \\d+ --part-of|merge --out) .+\n");

  Path shardScript() {
    return folder.resolve("shard.sh");
  }

  Path mergeScript() {
    return folder.resolve("merge.sh");
  }

  void writeScripts(String shard, String merge) throws IOException {
    Files.createDirectories(folder);
    for (Path script : List.of(shardScript(), mergeScript())) {
      if (Files.isRegularFile(script)) {
        String text = new String(Files.readAllBytes(script), StandardCharsets.UTF_8);
        if (WITHOUT_CHECKSUM.matcher(text).matches()) {
          Files.delete(script);
        }
      }
    }
    OwnFile.write(
        new OwnFile(shardScript(), shard, COMMENT), new OwnFile(mergeScript(), merge, COMMENT));
  }

  /** Returns where the last jobs went, if that was noted. */
  Optional<Cluster> cluster() {
    return Files.isRegularFile(clusterFile())
        ? TextFiles.read(clusterFile(), 1).lines().findFirst().map(Cluster::new)
        : Optional.empty();
  }

  void note(Cluster cluster) throws IOException {
    OwnFile.write(new OwnFile(clusterFile(), cluster.name(), COMMENT));
  }

  private Path clusterFile() {
    return folder.resolve("cluster.txt");
  }
}
