package dev.replan.pddlworlds;

import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlText;
import dev.replan.pddl.files.TaskFiles;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.read.PddlReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a commented experiment file for a user's PDDL files. */
public final class PddlStarter {
  private static final String CHANCE =
      """
          timeout: 1000s   # the safest way may be far longer than the shortest
        # determinisation: likeliest   # what planners are shown; or priced, or all-outcomes
      """;
  private static final String EVENTS =
      """
          timeout: 1000s
        # events: {NAME: hostile}   # an event without a side happens whatever the friendliness

      interference:
        delay: [1, 4]        # mean seconds between changes; an action takes 1 s
        impact: [0.1, 0.5]   # the chance that a change picks an event
      """;
  private static final String MEDDLER =
      """
          meddler: true   # the world performs the domain's own actions
          timeout: auto   # five times what goap needs when undisturbed
        # slip: 0.1       # the chance that any action fails

      interference:
        delay: [2, 6]                  # mean seconds between changes; an action takes 1 s
        impact: [0.1]                  # a change makes ten times this many moves on average
        friendliness: [0, 0.5, 1]      # the chance that a move brings the goal nearer
      """;

  private PddlStarter() {}

  /**
   * Returns the text, whose paths are right for a file in the working folder.
   *
   * @param places a domain and its problems, or any problems and folders
   * @throws InputException if a file is missing or at fault
   */
  public static String text(List<Path> places) {
    for (Path place : places) {
      if (!Files.exists(place)) {
        throw new InputException(place.toString(), "no such file or folder");
      }
    }
    List<Path> domains = new ArrayList<>();
    List<Path> others = new ArrayList<>();
    for (Path place : places) {
      (Files.isRegularFile(place) && !TaskFiles.holdsProblem(place) ? domains : others).add(place);
    }
    if (others.isEmpty()) {
      throw new InputException(
          places.get(0).toString(), "this is a domain; give its problems after it, or its folder");
    }
    Map<String, Object> files = new LinkedHashMap<>();
    if (domains.size() == 1) {
      files.put("domain", domains.get(0));
      files.put("problems", others);
    }
    Object pddl = files.isEmpty() ? others : files;
    List<LiftedTask> tasks =
        TaskFinder.byClass(Setting.of(Map.of("pddl", pddl)), PddlWorld.KIND).values().stream()
            .flatMap(List::stream)
            .map(task -> PddlReader.read(task.domain(), task.problem(), Deadline.never()))
            .toList();
    return TextFiles.resource(PddlStarter.class, "starter.yaml")
        .formatted(YamlText.line(pddl), changes(tasks));
  }

  private static String changes(List<LiftedTask> tasks) {
    if (tasks.stream().anyMatch(task -> !task.hasChance() && !task.hasEvents())) {
      return MEDDLER;
    }
    return tasks.stream().anyMatch(LiftedTask::hasEvents) ? EVENTS : CHANCE;
  }
}
