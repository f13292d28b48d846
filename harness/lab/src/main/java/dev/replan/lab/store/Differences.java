package dev.replan.lab.store;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.store.Manifest.AgentEntry;
import dev.replan.lab.store.Manifest.ClassEntry;
import dev.replan.lab.store.Manifest.MapEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where one name means two things. Parts that only one manifest has are no difference. */
public final class Differences {
  /** The option that lets a planner's program, or its entry under {@code planners:}, change. */
  public static final String OPTION = "--accept-changed-planners";

  private static final int MOST_SHOWN = 10;
  private static final int MOST_KEYS = 3;
  private static final int LONGEST_VALUE = 80;

  private final List<String> found = new ArrayList<>();
  private final Set<String> agents = new HashSet<>();
  private final Set<String> classes = new HashSet<>();
  private final boolean everything;

  private Differences(Manifest old, Manifest next, boolean acceptPlanners) {
    if (!old.agents().isEmpty()) {
      value("seed", old.seed(), next.seed());
      value("interference: shared", old.sharedInterference(), next.sharedInterference());
    }
    everything = !found.isEmpty();
    for (ClassEntry before : old.classes()) {
      int known = found.size();
      next.mapClass(before.name()).ifPresent(after -> mapClass(before, after));
      if (found.size() > known) {
        classes.add(before.name());
      }
    }
    for (AgentEntry before : old.agents()) {
      int known = found.size();
      next.agent(before.name()).ifPresent(after -> agent(before, after, acceptPlanners));
      if (found.size() > known) {
        agents.add(before.name());
      }
    }
  }

  /**
   * Returns one line for each difference.
   *
   * @param acceptPlanners whether to overlook those in outside planners
   */
  public static List<String> between(Manifest old, Manifest next, boolean acceptPlanners) {
    return new Differences(old, next, acceptPlanners).found;
  }

  /** Returns a test for the episodes of an agent or a class in which there is a difference. */
  public static Predicate<EpisodeKey> affecting(
      Manifest old, Manifest next, boolean acceptPlanners) {
    Differences all = new Differences(old, next, acceptPlanners);
    return key ->
        all.everything || all.agents.contains(key.agent()) || all.classes.contains(key.className());
  }

  /** Throws an error that lists the differences between a heading and some advice, if any. */
  public static void refuse(List<String> differences, Path folder, String heading, String advice) {
    if (differences.isEmpty()) {
      return;
    }
    List<String> lines = new ArrayList<>(differences.stream().limit(MOST_SHOWN).toList());
    if (differences.size() > MOST_SHOWN) {
      lines.add("and " + (differences.size() - MOST_SHOWN) + " more");
    }
    throw new InputException(
        folder.toString(), heading + ":\n  " + String.join("\n  ", lines) + "\n" + advice);
  }

  private void mapClass(ClassEntry before, ClassEntry after) {
    String where = "class " + Names.quote(before.name());
    if (before.timeout() != after.timeout()) {
      String hint =
          " ('auto' is measured on the maps that the class has now; 'timeout: %s' keeps the stored episodes)"
              .formatted(timeout(before));
      found.add(
          change(where + ": timeout", timeout(before), timeout(after))
              + (after.auto() ? hint : ""));
    }
    Map<String, MapEntry> maps = new HashMap<>();
    after.maps().forEach(map -> maps.put(map.name(), map));
    for (MapEntry old : before.maps()) {
      MapEntry next = maps.getOrDefault(old.name(), old);
      if (!next.equals(old)) {
        String how = changedKeys(old.definition(), next.definition());
        found.add(
            "map "
                + Names.quote(old.name())
                + " of "
                + where
                + " is another map under the same name"
                + (how.isEmpty() ? "" : ": " + how));
      }
    }
  }

  private static String timeout(ClassEntry entry) {
    return Quantities.plain(entry.timeout()) + "s";
  }

  private void agent(AgentEntry before, AgentEntry after, boolean acceptPlanners) {
    String where = "agent " + Names.quote(before.name()) + ": ";
    yaml(where, before.definition(), after.definition(), "");
    boolean outside = !before.repeatable() && !after.repeatable();
    if (!(outside && acceptPlanners)) {
      String hint =
          outside
              ? " (%s runs its episodes again; %s overlooks this)"
                  .formatted(CodeVersion.OPTION, OPTION)
              : "";
      yaml(where + "planners: ", before.planners(), after.planners(), hint);
      yaml(where + "the checksum of ", before.checksums(), after.checksums(), hint);
    }
  }

  private void value(String what, Object before, Object after) {
    if (!before.equals(after)) {
      found.add(change(what, before, after));
    }
  }

  private void yaml(String where, String before, String after, String hint) {
    String how = changedKeys(before, after);
    if (!how.isEmpty()) {
      found.add(where + how + hint);
    }
  }

  /** Names the first few keys in which two stored definitions differ, or returns "". */
  public static String changedKeys(String before, String after) {
    Map<String, String> old = StoredYaml.leaves(before);
    Map<String, String> next = new LinkedHashMap<>(StoredYaml.leaves(after));
    if (old.containsKey(AgentEntry.UNLISTED_FILES)) {
      old.remove(AgentEntry.UNLISTED_FILES);
      next.keySet().retainAll(old.keySet());
    }
    return Stream.concat(old.keySet().stream(), next.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(old.get(key), next.get(key)))
        .limit(MOST_KEYS)
        .map(
            key -> change(key, old.getOrDefault(key, "not set"), next.getOrDefault(key, "not set")))
        .collect(Collectors.joining("; "));
  }

  private static String change(String what, Object before, Object after) {
    return Math.max(before.toString().length(), after.toString().length()) > LONGEST_VALUE
        ? what + " changed"
        : what + " was " + before + " and is now " + after;
  }
}
