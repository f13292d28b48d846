package dev.replan.lab.slurm;

import dev.replan.config.MemoryShare;
import java.util.List;

/**
 * Divides a job's memory. Java would size its heap by the node, and each program would have the
 * limit that it has on a whole machine. Half goes to the heap, an eighth to Java's other needs, and
 * the rest in equal shares to the programs that run at one time.
 */
final class JobMemory {
  private static final String HEAP = "export REPLAN_JAVA_OPTS=\"-Xmx%sm ${REPLAN_JAVA_OPTS:-}\"";
  private static final String SHARE = "export " + MemoryShare.VARIABLE + "=%sMB";

  private JobMemory() {}

  /** Returns the lines of a job's script that set the limits. */
  static List<String> lines(Resources resources) {
    int programs = resources.cores();
    if (resources.megabytes().isPresent() && !resources.extraSetsMemory()) {
      long memory = resources.megabytes().get();
      return List.of(
          HEAP.formatted((memory + 1) / 2),
          SHARE.formatted(Math.max(1, memory * 3 / 8 / programs)));
    }
    // The cluster's default, or an option of sbatch's, decides, and Slurm tells the job.
    return List.of(
        "memory=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * ${SLURM_CPUS_ON_NODE:-%s}))}"
            .formatted(programs),
        "if [ \"$memory\" -gt 0 ]; then",
        "  " + HEAP.formatted("$((memory / 2))"),
        "  " + SHARE.formatted("$((memory * 3 / 8 / " + programs + "))"),
        "fi");
  }
}
