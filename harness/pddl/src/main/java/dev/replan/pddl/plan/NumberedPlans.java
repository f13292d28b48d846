package dev.replan.pddl.plan;

import dev.replan.config.DraftFile;
import dev.replan.config.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of an anytime planner in the competition: plan.1, plan.2 and so on, each cheaper. */
public final class NumberedPlans {
  private final Path stem;
  private final List<Path> stale;
  private int written;

  /**
   * Looks at what an earlier run has left, and changes nothing yet.
   *
   * @throws InputException if a file with such a name is not a plan
   */
  public NumberedPlans(Path stem) throws IOException {
    this.stem = stem;
    Pattern numbered = Pattern.compile(Pattern.quote(stem.getFileName() + ".") + "[1-9][0-9]*");
    try (Stream<Path> files = Files.list(stem.toAbsolutePath().resolveSibling(""))) {
      stale = files.filter(file -> numbered.matcher("" + file.getFileName()).matches()).toList();
    }
    for (Path file : stale) {
      if (!Files.isRegularFile(file) || !PlanFile.holdsPlan(file)) {
        throw new InputException(
            file.toString(),
            "this file is not a plan, so it is left alone; choose another --plan-file");
      }
    }
  }

  /**
   * Writes the next file, whole or not at all. The first takes the place of an earlier run's files,
   * whose higher numbers would pass for better plans.
   */
  public Path write(String plan) throws IOException {
    Path file = stem.resolveSibling(stem.getFileName() + "." + (written + 1));
    try (DraftFile draft = DraftFile.of(file)) {
      Files.writeString(draft.path(), plan);
      if (written++ == 0) {
        for (Path old : stale) {
          Files.deleteIfExists(old);
        }
      }
      draft.publish();
    }
    return file;
  }
}
