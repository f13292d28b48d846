package dev.replan.lab.slurm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where jobs go. Each cluster has its own queue and its own job numbers.
 *
 * @param name as {@code --clusters} takes it, so possibly a list; empty for the local cluster
 */
record Cluster(String name) {
  static final Cluster LOCAL = new Cluster("");

  private static final Pattern OPTION = Pattern.compile("-M(.*)|--clusters?(?:=(.*))?");

  /** Returns the cluster that sbatch takes from these options and this environment. */
  static Cluster askedFor(List<String> options, Map<String, String> environment) {
    String name =
        environment.getOrDefault("SBATCH_CLUSTERS", environment.getOrDefault("SLURM_CLUSTERS", ""));
    for (int i = 0; i < options.size(); i++) {
      Matcher option = OPTION.matcher(options.get(i));
      if (option.matches()) {
        String attached = option.group(1) != null ? option.group(1) : option.group(2);
        boolean apart = (attached == null || attached.isEmpty()) && i + 1 < options.size();
        name = apart ? options.get(i + 1) : Objects.requireNonNullElse(attached, "");
      }
    }
    return new Cluster(name);
  }

  /** Returns whether asking for this lets a job go to another. Asking for none leaves it open. */
  boolean allows(Cluster other) {
    return equals(LOCAL)
        || equals(other)
        || (name.equals("all") && !other.equals(LOCAL))
        || List.of(name.split(",")).contains(other.name);
  }

  /** Returns the options of sbatch or squeue, followed by the one that chooses this cluster. */
  List<String> after(List<String> options) {
    List<String> all = new ArrayList<>(options);
    if (!equals(LOCAL) && !askedFor(options, Map.of()).equals(this)) {
      all.add("--clusters=" + name);
    }
    return all;
  }

  @Override
  public String toString() {
    return equals(LOCAL) ? "the local cluster" : "cluster " + name;
  }
}
