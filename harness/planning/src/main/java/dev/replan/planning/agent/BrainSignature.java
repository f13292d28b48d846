package dev.replan.planning.agent;

import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.htn.Htn;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Checksums of the declarations that a save refers to by place. Costs, priorities and settings are
 * left out, so that a game may tune them and still load its saves.
 */
record BrainSignature(String domain, long facts, long actions, long decisions, long roles) {
  static BrainSignature of(
      Task task, List<Goal> goals, @Nullable Htn htn, List<? extends Tracker<?, ?>> trackers) {
    return new BrainSignature(
        task.name(),
        checksum(task.facts().stream().map(BrainSignature::describe)),
        checksum(task.actions().stream().map(a -> a + " " + a.precondition() + a.effects())),
        checksum(
            htn == null
                ? goals.stream().map(goal -> goal + " " + goal.condition())
                : Stream.of(htn.outline())),
        checksum(trackers.stream().map(tracker -> tracker.role().toString())));
  }

  BrainSignature withoutRoles() {
    return new BrainSignature(domain, facts, actions, decisions, checksum(Stream.empty()));
  }

  /** Writes this signature, or refuses a save that has another. */
  void transfer(Archive archive) {
    String saved = archive.text(domain);
    if (!saved.equals(domain)) {
      throw new IllegalArgumentException("the save is of the domain " + saved + ", not " + domain);
    }
    compare(archive, facts, "facts");
    compare(archive, actions, "actions");
    compare(archive, decisions, "goals or methods");
    compare(archive, roles, "trackers");
  }

  private void compare(Archive archive, long own, String what) {
    if (archive.number(own) != own) {
      throw new IllegalArgumentException(
          "the save was made with other " + what + " than this brain for " + domain + " has");
    }
  }

  private static String describe(Fact fact) {
    return fact
        + " "
        + (fact instanceof EnumFact<?> choice ? choice.values() : fact.min() + " " + fact.max());
  }

  private static long checksum(Stream<String> lines) {
    CRC32 checksum = new CRC32();
    lines.forEach(line -> checksum.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
    return checksum.getValue();
  }
}
