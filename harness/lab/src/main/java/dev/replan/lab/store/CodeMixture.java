package dev.replan.lab.store;

import dev.replan.config.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds where episodes that would be averaged or compared were run by different code. */
public final class CodeMixture {
  private record Origin(String agent, String className, CodeVersion code) {}

  private final Set<Origin> origins = new HashSet<>();

  public void add(String agent, String className, CodeVersion code) {
    origins.add(new Origin(agent, className, code));
  }

  /** Returns a phrase for each mixture of builds of Replan or of a plugin. */
  public List<String> builds() {
    List<String> found = new ArrayList<>();
    Map<String, Set<String>> builds = group(o -> true, o -> o.code().replan(), Origin::agent);
    if (builds.size() > 1) {
      found.add(
          builds.entrySet().stream()
              .map(build -> build.getKey() + " ran " + quoted(build.getValue()))
              .collect(
                  Collectors.joining(
                      "; ",
                      "the episodes come from " + builds.size() + " builds of Replan (",
                      ")")));
    }
    found.addAll(
        several(
            "agent",
            "builds of its plugin",
            group(o -> o.code().isKnown(), Origin::agent, o -> o.code().agent())));
    found.addAll(
        several(
            "class",
            "builds of its world's plugin",
            group(o -> o.code().isKnown(), Origin::className, o -> o.code().world())));
    return found;
  }

  /** Returns a phrase for each agent whose outside planner was changed between its episodes. */
  List<String> programs() {
    return several(
        "agent",
        "versions of its planner's program or entry",
        group(o -> true, Origin::agent, o -> o.code().program()));
  }

  public boolean hasBuildOtherThan(String replan) {
    return origins.stream().anyMatch(origin -> !origin.code().replan().equals(replan));
  }

  boolean hasUnknownCode() {
    return origins.stream().anyMatch(origin -> !origin.code().isKnown());
  }

  private Map<String, Set<String>> group(
      Predicate<Origin> which, Function<Origin, String> key, Function<Origin, String> value) {
    Map<String, Set<String>> groups = new TreeMap<>();
    origins.stream()
        .filter(which)
        .forEach(
            origin ->
                groups
                    .computeIfAbsent(key.apply(origin), any -> new TreeSet<>())
                    .add(value.apply(origin)));
    return groups;
  }

  private static List<String> several(String kind, String what, Map<String, Set<String>> versions) {
    return versions.entrySet().stream()
        .filter(entry -> entry.getValue().size() > 1)
        .map(
            entry ->
                "the episodes of %s %s come from %s %s"
                    .formatted(kind, Names.quote(entry.getKey()), entry.getValue().size(), what))
        .toList();
  }

  private static String quoted(Set<String> names) {
    return names.stream().map(Names::quote).collect(Collectors.joining(", "));
  }
}
